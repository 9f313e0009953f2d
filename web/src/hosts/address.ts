import { serverBackend } from '.';
import { hasServer } from './hosting';

/** A query is whatever a messenger has added to the link that led here, so it is not passed on. */
export function linkTo(path: string, site?: string | null): string {
  const link = new URL(`#/${path}`, site ?? location.href);
  link.search = '';
  return link.href;
}

/** The address at which a friend finds `path`. A server may know a better one than this page's own. */
export async function addressOf(path: string): Promise<string> {
  const server = hasServer && navigator.onLine ? await serverBackend.catalogue().catch(() => null) : null;
  return linkTo(path, server?.base_url);
}
