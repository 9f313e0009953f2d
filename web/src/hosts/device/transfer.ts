/** Exporting this device, and adding another's to it. The engine says what changes, and this stores it. */
import { BackendError, hasCode } from '../../engine/error';
import type { Entry, Kept } from '../../engine/types';
import { backupText, emptyKept, readKept } from '../../store/backup';
import { askToKeepStorage, tellOtherTabs, type Writing } from '../../store/database';
import { rootOf } from '../../store/ids';
import { edit, isSame, storeTogether } from '../../store/items';
import { MERGED_KINDS, namesOf } from '../../store/kinds';
import { addEntries, entriesFrom, lastEntries, readLog } from '../../store/logs';
import { callEngine, callExtras } from './engine';
import type { OnProgress } from './running-worker';
import { canRunEngine } from './support';

/** The engine takes a part at a time, so that the page can say how far it is and memory stays small. */
const PART_SIZE = 100;

function inParts<Item>(all: Item[]): Item[][] {
  const count = Math.ceil(all.length / PART_SIZE);
  return Array.from({ length: count }, (_, part) => all.slice(part * PART_SIZE, (part + 1) * PART_SIZE));
}

const readLogs = async (ids: string[]): Promise<Kept['logs']> =>
  Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await readLog(id)])));

export async function exportDevice(onProgress: OnProgress): Promise<string> {
  const kept = await readKept();
  const parts = inParts([...(await lastEntries()).keys()]);
  for (const [done, ids] of parts.entries()) {
    onProgress(done / parts.length);
    const logs = await readLogs(ids);
    Object.assign(kept.logs, canRunEngine ? await callEngine('packLogs', logs) : logs);
  }
  return backupText(kept);
}

const only = <Item>(all: Record<string, Item>, ids: string[]): Record<string, Item> =>
  Object.fromEntries(ids.flatMap((id) => (Object.hasOwn(all, id) ? [[id, all[id] as Item]] : [])));

function idsByRoot(ids: Iterable<string>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const id of ids) groups.set(rootOf(id), [...(groups.get(rootOf(id)) ?? []), id]);
  return groups;
}

/** The items that are new or changed. `ours` gains those of our logs that were compared. */
async function additions(ours: Kept, theirs: Kept, onProgress: OnProgress): Promise<Kept> {
  const ourCopies = idsByRoot((await lastEntries()).keys());
  const theirCopies = idsByRoot(Object.keys(theirs.logs));
  const logs = inParts([...theirCopies.keys()]).map((roots) => async () => {
    const known = await readLogs(roots.flatMap((root) => ourCopies.get(root) ?? []));
    Object.assign(ours.logs, known);
    return [
      { logs: known },
      {
        logs: only(
          theirs.logs,
          roots.flatMap((root) => theirCopies.get(root) ?? []),
        ),
      },
    ];
  });
  const hands = inParts(Object.keys(theirs.hands)).map(
    (ids) => async () => [ours, theirs].map((side) => ({ hands: only(side.hands, ids) })),
  );
  const rest = async () => [ours, theirs].map((side) => ({ ...side, logs: {}, hands: {} }));

  const [added, parts] = [emptyKept(), [rest, ...logs, ...hands]];
  for (const [done, part] of parts.entries()) {
    onProgress(done / parts.length);
    const [our, their] = await part();
    const merged = await callExtras('merge', {
      ours: { ...emptyKept(), ...our },
      theirs: { ...emptyKept(), ...their },
    });
    for (const kind of namesOf(merged)) Object.assign(added[kind], merged[kind]);
  }
  return added;
}

/** Another tab has written to what was merged. */
const overtaken = (): BackendError => new BackendError('backup-overtaken');

/** `after` is `before` played on, or mended. */
async function replaceLog(writing: Writing, id: string, before: Entry[], after: Entry[]): Promise<void> {
  const shared = before.filter(
    (entry, index) => entry.changes === after[index]?.changes && entry.seq === after[index].seq,
  );
  const cut = before[shared.length];
  if (cut) await writing.objectStore('entries').delete(entriesFrom(id, (shared.at(-1)?.seq ?? -1) + 1));
  if (!(await addEntries(writing, id, shared.at(-1), after.slice(shared.length)))) throw overtaken();
}

/** Stores all of it or nothing, and gives the items that were new or changed. */
export async function addToDevice(theirs: Kept, onProgress: OnProgress = () => undefined): Promise<Kept> {
  const ours = await readKept();
  const added = await additions(ours, theirs, onProgress).catch((error: unknown) => {
    throw hasCode(error, 'malformed') ? new BackendError('backup-cut-short') : error;
  });
  const edits = namesOf(MERGED_KINDS).flatMap((kind) =>
    Object.entries(added[kind]).map(([id, value]) =>
      edit(kind, id, (now) => {
        if (!isSame(now, ours[kind][id])) throw overtaken();
        return value;
      }),
    ),
  );
  askToKeepStorage();
  await storeTogether(edits, async (writing) => {
    await Promise.all(
      Object.entries(added.logs).map(([id, log]) => replaceLog(writing, id, ours.logs[id] ?? [], log)),
    );
    return true;
  }).catch((error: unknown) => {
    throw error instanceof BackendError ? error : new BackendError('backup-not-stored');
  });
  for (const id of Object.keys(added.logs)) if (id in ours.logs) tellOtherTabs(id);
  return added;
}
