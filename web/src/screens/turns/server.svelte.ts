/** Whether the server answered when it was last asked whose turn it is. Null until it has been asked. */
export const server: { answers: boolean | null } = $state({ answers: null });
