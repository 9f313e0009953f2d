/** Exporting everything on this device, and merging another device's export into it. */
import { importPad } from '../companion/pad/stored';
import { type Backup, FORMAT, KIND, readBackup } from './backup-format';
import { readItems, writeItems } from './items';
import { branchId, type Entry, extendLog, readLogs, rootOf, unsavedLogs } from './logs';
import { matchKey } from './matches';
import { keys, load, save } from './storage';

type Fields = Record<string, unknown>;

export async function exportDevice(): Promise<string> {
  const storage = Object.fromEntries(keys().map((key) => [key, load(key)]));
  // Where storage is blocked, this is the one way to keep a match.
  const [stored, storedItems] = await Promise.all([readLogs(), readItems()]).catch((error: unknown) =>
    unsavedLogs.size ? [[], []] : Promise.reject(error),
  );
  const [logs, items] = [Object.fromEntries([...stored, ...unsavedLogs]), Object.fromEntries(storedItems)];
  return JSON.stringify({ kind: KIND, format: FORMAT, storage, logs, items });
}

/** Nothing is changed unless the whole file passes. Resolves to how many matches were new or had gone on. */
export async function importDevice(file: Blob): Promise<number> {
  const backup = await readBackup(file);
  const storage: Record<string, Fields | undefined> = { ...backup.storage };
  await writeItems(Object.entries(backup.items));
  const matches = await mergeLogs(backup.logs, storage);
  for (const [key, theirs] of Object.entries(storage)) {
    if (!theirs || importPad(key, theirs)) continue;
    saveMerged(key, merged(load<Fields>(key), theirs), theirs);
  }
  return matches;
}

/** Whichever device's `fields` are kept, a move that had help on either stays marked. */
function saveMerged(key: string, fields: Fields, theirs: Fields): void {
  save(key, { ...fields, aided: joined(load<Fields>(key)['aided'], theirs['aided']) });
}

/** The items of those that are lists, each once, or nothing if neither is. */
function joined(...values: unknown[]): unknown[] | undefined {
  const lists = values.filter(Array.isArray);
  return lists.length ? [...new Set(lists.flat())] : undefined;
}

/** Each log takes its line in the list of matches with it, and that line is taken out of `storage`. */
async function mergeLogs(logs: Backup['logs'], storage: Record<string, Fields | undefined>): Promise<number> {
  const known = await readLogs();
  const branchesOf = new Map<string, string[]>();
  const noteBranch = (id: string): unknown =>
    branchesOf.set(rootOf(id), [...(branchesOf.get(rootOf(id)) ?? []), id]);
  for (const id of known.keys()) noteBranch(id);

  let changed = 0;
  for (const [theirId, theirs] of Object.entries(logs)) {
    const branches = branchesOf.get(rootOf(theirId)) ?? [];
    const same = branches.find((id) => agree(known.get(id) ?? [], theirs));
    const id = same ?? (known.has(theirId) ? branchId(theirId, lastTime(theirs)) : theirId);
    const ours = known.get(id) ?? [];
    const listed = storage[matchKey(theirId)];
    storage[matchKey(theirId)] = undefined;
    const isAhead =
      theirs.length > ours.length && (await extendLog(id, ours.at(-1), theirs.slice(ours.length)));
    if (listed) saveMerged(matchKey(id), isAhead ? listed : { ...listed, ...load(matchKey(id)) }, listed);
    if (!isAhead) continue;
    if (!same) noteBranch(id);
    known.set(id, theirs);
    changed++;
  }
  return changed;
}

const lastTime = (log: Entry[]): string => (log.at(-1)?.at ?? 0).toString(36);

/** Whether one log is the other, or the other played on. */
const agree = (one: Entry[], other: Entry[]): boolean =>
  one.every((entry, index) => index >= other.length || entry.changes === other[index]?.changes);

/**
 * Something with an `updated` time is one whole, and the newer wins. Otherwise lists are joined, as for
 * lessons done, and this device keeps its own choices.
 */
function merged(ours: Fields, theirs: Fields): Fields {
  if ('updated' in theirs) return Number(theirs['updated']) > Number(ours['updated'] ?? -1) ? theirs : ours;
  const fields = { ...theirs, ...ours };
  for (const [name, value] of Object.entries(theirs)) {
    if (Array.isArray(value)) fields[name] = joined(ours[name], value);
  }
  return fields;
}
