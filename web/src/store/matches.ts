/** The seats that this device holds, and its list of matches. */
import type { Summary } from '../engine/types';
import { isDeviceTable } from './ids';
import { edit, item, items, store, updateItem } from './items';
import type { ItemOf, Kind } from './kinds';

/** On a table of the device, this token is the person whose device it is. */
export const OWNER = 'owner';

export const tokenFor = (id: string): string | null =>
  isDeviceTable(id) ? OWNER : (item('seats', id)?.[0] ?? null);

/** Makes `token` the one in use. */
export const withFirst = (token: string, tokens: string[] = []): string[] => [...new Set([token, ...tokens])];

/** A seat that the device held there before is kept too. */
export async function takeSeat(id: string, token: string): Promise<void> {
  if (isDeviceTable(id)) return;
  await store(
    edit('seats', id, (held) => withFirst(token, held)),
    edit('missing', id, () => undefined),
  );
}

const ABOUT_A_MATCH: Kind[] = ['matches', 'seats', 'seen', 'judged', 'rematch_listed', 'missing'];

export const forgetMatch = (id: string): Promise<unknown> =>
  store(...ABOUT_A_MATCH.map((kind) => edit(kind, id, () => undefined)));

/** The match goes with the last of the device's seats in it. */
export async function giveUpSeat(id: string, token: string): Promise<void> {
  await updateItem('seats', id, (held) => held?.filter((each) => each !== token));
  if (!tokenFor(id)) await forgetMatch(id);
}

export const summaryOf = (id: string): Summary | null => item('matches', id)?.summary ?? null;

export const seenAt = (id: string): ItemOf<'seen'> => item('seen', id) ?? {};

export function markSeen(id: string, seen: ItemOf<'seen'>): void {
  if (tokenFor(id)) void updateItem('seen', id, (before) => ({ ...before, ...seen }));
}

export interface ListedMatch {
  id: string;
  /** Null if the match is too damaged to have one. */
  summary: Summary | null;
  /** Other people are waiting for this player. */
  isAwaited: boolean;
  isMissing: boolean;
}

/** Those that were played last come first. */
export function listedMatches(): ListedMatch[] {
  const listed = items('matches').flatMap(([id, { summary, damaged }]) => {
    const isMissing = Boolean(item('missing', id));
    // One that has been opened here has been deleted. Any other may have come in a file, from another site.
    if (isMissing && item('seen', id)) return [];
    const isNeeded = summary?.your_turn || summary?.applicants?.length;
    const isAwaited = Boolean(isNeeded && !summary.practice) && !isDeviceTable(id) && !isMissing;
    return (summary || damaged) && tokenFor(id) ? [{ id, summary, isAwaited, isMissing }] : [];
  });
  return listed.sort((one, other) => (other.summary?.at ?? 0) - (one.summary?.at ?? 0));
}
