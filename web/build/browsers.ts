/** The oldest browsers that the client works in. public/check-browser.js turns older ones away. */
export const OLDEST_BROWSERS = { chrome: '108', firefox: '115', safari: '16.4', ios: '16.4' };

export const TARGETS: string[] = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);
