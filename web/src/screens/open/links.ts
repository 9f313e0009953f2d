/** Finds our links in a pasted message. */
import { serverBackend } from '../../hosts';
import { hasServer } from '../../hosts/hosting';
import { isDeviceTable } from '../../store/ids';

export interface Link {
  /** Where it was made. Empty if the message has only the part from `#`. */
  site: string;
  /** What follows `#/`. */
  path: string;
}

const PAGES =
  't|e|challenges?|record|round|review|deals|daily|today|puzzles|learn|rules|cards|evenings|friends|pass|progress|practise|backup';
/** A link that another site redirects to is inside that site's own, so ours begins at the last `http`. */
const LINK = new RegExp(
  String.raw`(https?://(?:(?!https?://)[^\s#<>"]){1,300})?#/((?:${PAGES})\b[\w/-]*)`,
  'g',
);

export function linksIn(message: string): Link[] {
  const plain = message.replace(/%(3A|2F|23)/gi, decodeURIComponent);
  return Array.from(plain.matchAll(LINK), ([, site = '', path = '']) => ({ site, path }));
}

const folderOf = (site: string): string => new URL('.', site).href;

/** A table or an evening lives on the server that made it. Any other link holds all that it needs. */
export async function opensHere({ site, path }: Link): Promise<boolean> {
  const [page = '', id = ''] = path.split('/');
  if (!site || !['t', 'e', 'review'].includes(page) || isDeviceTable(id)) return true;
  if (folderOf(site) === folderOf(location.href)) return true;
  const known = hasServer ? await serverBackend.catalogue().catch(() => null) : null;
  return Boolean(known?.base_url && folderOf(known.base_url) === folderOf(site));
}
