/** The sets of five deals on this device. Each hand is played at a table of its own. */
import type { AnswerOf, ChallengeOffer, Comparison, Game, SavedPlay } from '../../engine/types';
import { callEngine } from '../../hosts/device/engine';
import { HostedTable } from '../../hosts/device/hosted-table';
import { askToKeepStorage } from '../../store/database';
import { deviceTableId } from '../../store/ids';
import { item, items, updateItem } from '../../store/items';
import { lastEntries, readLog } from '../../store/logs';
import { forgetMatch } from '../../store/matches';
import { settings } from '../../store/settings.svelte';
import { attempt } from '../../ui/attempt.svelte';
import { type Day, today } from '../../ui/days';
import { go } from '../../ui/router.svelte';

export const HANDS = 5;
export const GAMES: Game[] = ['alkort', 'treikort'];

export const playsOf = (id: string): string[] => item('deal_sets', id)?.plays ?? [];
export const linksOf = (id: string): string[] => item('deal_sets', id)?.links ?? [];

/** A set is played once, so one that is already here stays as it is. `link` is a friend's. */
export function keepSet({ id, play }: SavedPlay, link?: string): Promise<unknown> {
  askToKeepStorage();
  return updateItem('deal_sets', id, ({ plays, links } = { plays: [], links: [] }) => ({
    plays: plays.length ? plays : [play],
    links: link ? [...new Set([...links, link])] : links,
  }));
}

/** The deals of `day`, or else five fresh ones. */
export const beginSet = (game: Game, day: Day | null): Promise<boolean> =>
  attempt(async (left) => {
    const saved = await callEngine('beginSet', { game, day, today: today() });
    if (left.aborted) return;
    await keepSet(saved);
    go(`deals/${saved.id}`);
  });

/** Adds a link to its set if that has been played here, and else leaves it to be accepted. */
export async function openLink(link: string): Promise<{ offer: ChallengeOffer; isPlayed: boolean }> {
  const offer = await callEngine('openLink', { link, today: today() });
  const { sets } = await calendar(today());
  const isPlayed = sets.some(({ id, finished_hands }) => id === offer.saved.id && finished_hands === HANDS);
  if (isPlayed) await keepSet(offer.saved, link);
  return { offer, isPlayed };
}

export const removeLinks = (id: string, removed: string[]): Promise<unknown> =>
  updateItem(
    'deal_sets',
    id,
    (set) => set && { ...set, links: set.links.filter((link) => !removed.includes(link)) },
  );

const tableId = (id: string, hand: number): string => deviceTableId(`${id}-${hand}`);

/** The ids of each hand's tables. An import can bring a second. */
const tablesOf = (id: string): Promise<string[][]> =>
  Promise.all(
    Array.from({ length: HANDS }, async (_, index) => [
      ...(await lastEntries(tableId(id, index + 1))).keys(),
    ]),
  );

/** Takes the finished hands from their tables into the set. */
export async function followSet(id: string): Promise<AnswerOf<'followSet'>['next']> {
  const before = playsOf(id);
  const logs = await Promise.all((await tablesOf(id)).map((copies) => Promise.all(copies.map(readLog))));
  const { plays, next } = await callEngine('followSet', { plays: before, logs });
  await updateItem('deal_sets', id, (set) => {
    const addedMeanwhile = set?.plays.filter((play) => !before.includes(play)) ?? [];
    return set && { ...set, plays: [...new Set([...plays, ...addedMeanwhile])] };
  });
  return next;
}

/** Readies the table of the next hand, if there is one, and clears away those that have done their job. */
export async function nextTable(id: string): Promise<{ table: string; hand: number } | null> {
  const next = await followSet(id);
  for (const finished of (await tablesOf(id)).slice(0, next ? next.number - 1 : HANDS).flat()) {
    await HostedTable.of(finished).delete();
    await forgetMatch(finished);
  }
  if (!next) return null;
  const table = tableId(id, next.number);
  const listed = { summary: null, last_entry: next.first_entry.seq, damaged: false };
  await HostedTable.of(table).begin({ entry: next.first_entry, listed });
  return { table, hand: next.number };
}

export const compare = (id: string): Promise<Comparison> =>
  callEngine('compare', {
    plays: playsOf(id),
    name: settings.name,
    links: linksOf(id),
  });

export const calendar = (today: Day): Promise<AnswerOf<'calendar'>> =>
  callEngine('calendar', { plays: items('deal_sets').flatMap(([, { plays }]) => plays), today });

/** The calendar has a day's own deals, but not those of a day that has yet to come here. */
export const isChallenge = (id: string, day: Day | null): boolean =>
  day === null || day > today() || linksOf(id).length > 0;

/** The page that lists a set. */
export const homeOf = (id: string, { day }: Comparison): 'challenges' | 'today' =>
  isChallenge(id, day) ? 'challenges' : 'today';
