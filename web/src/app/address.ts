import { serverBackend } from '../backend';
import { hasServer } from './hosting';

/** The address at which a friend finds `path`. A server may know a better one than this page's own. */
export async function addressOf(path: string): Promise<string> {
  const server = hasServer && navigator.onLine ? await serverBackend.catalogue().catch(() => null) : null;
  return new URL(`#/${path}`, server?.base_url ?? location.href).href;
}
