/** A tab can outlive its files on the host. */
import { unsaved } from '../store/unsaved';
import { version, versionOf } from './hosting';

/** The version that a reload would start. The request goes the same way, through any service worker. */
async function versionOnReload(): Promise<string> {
  const response = await fetch('./', { cache: 'no-cache' });
  return versionOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
}

/** Call it when a file could not be downloaded. A newer version shows the same address. */
export async function reloadIfReplaced(): Promise<void> {
  const next = await versionOnReload().catch(() => '');
  if (next && next !== version && !unsaved.isAnything) location.reload();
}
