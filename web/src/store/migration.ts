/**
 * Moves what 0.1 and 0.2 stored into today's items. The old form goes only after the new one is stored, and
 * adding it twice changes nothing, so the browser may die at any point. An open tab of 0.2 may write more.
 */
import type { Kept } from '../engine/types';
import { keptFrom } from './backup';
import { write } from './database';
import { type Converted, DRILL_PREFIX, fromItems, fromStorage, HAND_PREFIX } from './format-1';
import { edit, isSame, readStored, store } from './items';
import { checked, MERGED_KINDS } from './kinds';
import { keys, readJson, readText, remove } from './storage';
import { unsaved } from './unsaved';

/** Something in its old form. */
interface Old {
  converted: Converted[];
  remove(): unknown;
}

function inStorage(key: string): Old[] {
  const text = readText(key);
  try {
    const converted = fromStorage(key, readJson(key));
    return converted ? [{ converted, remove: () => readText(key) === text && remove(key) }] : [];
  } catch {
    // What cannot be read is left where it is.
    return [];
  }
}

async function inDatabase(): Promise<Old[]> {
  const stored = new Map([...(await readStored(HAND_PREFIX)), ...(await readStored(DRILL_PREFIX))]);
  const converted = fromItems([...stored], (damaged) => stored.delete(damaged));
  const removeAll = (): Promise<unknown> =>
    write((writing) =>
      Promise.all([...stored.keys()].map((key) => writing.objectStore('items').delete(key))),
    );
  return converted.length ? [{ converted, remove: removeAll }] : [];
}

/** `merge` needs the engine, so it is used only where an item is there already, and is not waited for. */
export async function migrate(merge: (kept: Kept) => Promise<unknown>): Promise<void> {
  const olds = [...keys().flatMap(inStorage), ...(await inDatabase().catch(() => []))];
  if (!olds.length) return;
  const clashing = new Set<Old>();
  const claimed = new Set<string>();
  const edits = olds.flatMap((old) =>
    old.converted.flatMap(({ kind, id, value }) => {
      // Two copies of one match have an item in common.
      const isSecond = claimed.has(`${kind}/${id}`);
      claimed.add(`${kind}/${id}`);
      if (isSecond) clashing.add(old);
      const keepOrAdd = edit(kind, id, (known) => {
        // A match's line in the list is made again from its log, or by its server.
        const mayDiffer = kind === 'matches' || !(kind in MERGED_KINDS);
        if (known !== undefined && !mayDiffer && !isSame(known, checked(kind, value))) clashing.add(old);
        return known ?? value;
      });
      return isSecond ? [] : [keepOrAdd];
    }),
  );
  await store(...edits);
  if (unsaved.isAnything) return;
  await Promise.allSettled(olds.filter((old) => !clashing.has(old)).map((old) => old.remove()));
  const mergeEach = async (): Promise<void> => {
    for (const old of clashing) await merge(keptFrom(old.converted)).then(old.remove);
  };
  // The next start tries again.
  mergeEach().catch(() => undefined);
}
