/** One build of the client, as `release.json` and the service worker know it. */
export interface Release {
  /** A hash of every file. The page carries it in its `alkort-version` tag. */
  version: string;
  /** Every file but the page itself. */
  files: { path: string; integrity: string }[];
}

/** A file under `static/` is named after its contents, so every version that has the name has that file. */
export const isImmutable = (path: string): boolean => path.startsWith('static/');

/**
 * The service worker's answer when a page sends it the page's own version. The two may be of different
 * versions, so both messages must keep their shape.
 */
export interface CacheReport {
  version: string;
  isCached: boolean;
}
