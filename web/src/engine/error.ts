export type Args = Record<string, unknown>;

/** A refusal, or `offline` when there was no answer. `code` names its message. */
export class BackendError extends Error {
  constructor(
    readonly code: string,
    message: string = code,
    readonly args: Args = {},
  ) {
    super(message);
  }
}

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof BackendError && codes.includes(error.code);
