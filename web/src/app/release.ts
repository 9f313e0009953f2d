/** One build of the client, as `release.json` and the service worker know it. */
export interface Release {
  /** A hash of every file. The page carries it in its `alkort-version` tag. */
  version: string;
  /** Every file but the page itself. */
  files: { path: string; integrity: string }[];
}

/** A file under `static/` is named after its contents, so every version that has the name has that file. */
export const isImmutable = (path: string): boolean => path.startsWith('static/');

const isNetwork = ({ path }: { path: string }): boolean => path.endsWith('.bin');

/**
 * The files that a browser needs, with the one whole engine that it can run. The bots' networks come last: a first
 * hand needs none of them, so a player who taps Play meanwhile finds his files fetched or on their way.
 */
export function filesToKeep({ files }: Release, hasSimd: boolean): Release['files'] {
  const engine = hasSimd ? 'static/engine-simd-' : 'static/engine-plain-';
  const used = files.filter(({ path }) => !path.endsWith('.wasm') || path.startsWith(engine));
  return [...used.filter((file) => !isNetwork(file)), ...used.filter(isNetwork)];
}

/**
 * The service worker's answer when a page sends it the page's own version. The two may be of different
 * versions, so both messages must keep their shape.
 */
export interface CacheReport {
  version: string;
  isCached: boolean;
}
