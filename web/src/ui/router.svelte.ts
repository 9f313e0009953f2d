/** A route ends at the first character that none of ours has, such as the full stop after a pasted link. */
const ROUTE = /^#[\w/-]*/;

/** Routes live in the fragment: it needs nothing of a proxy, and is never sent to a server. */
const read = (): string[] => location.hash.match(ROUTE)?.[0].split('/').slice(1) ?? [];

export const route = $state({ parts: read() });

addEventListener('hashchange', () => (route.parts = read()));

export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** Goes to `path` and leaves the present address out of the history. */
export function redirect(path: string): void {
  location.replace(`#/${path}`);
}
