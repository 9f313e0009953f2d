/** Brings the list of matches into line with the logs, which an earlier version may have written alone. */
import { isDeviceEvening, isDeviceTable } from '../../store/ids';
import { edit, type Edit, isSame, items, store } from '../../store/items';
import { lastEntries, readLog } from '../../store/logs';
import { callEngine } from './engine';

const STORED_TOGETHER = 50;

export async function listEveryLog(): Promise<void> {
  const listed = new Map(items('matches').filter(([id]) => isDeviceTable(id)));
  const logs = new Map([...(await lastEntries())].filter(([id]) => !isDeviceEvening(id)));
  const edits: Edit[] = [];
  for (const id of new Set([...logs.keys(), ...listed.keys()])) {
    const known = listed.get(id);
    if (logs.has(id) && known?.last_entry === logs.get(id)) continue;
    const fresh = logs.has(id) ? await callEngine('summarise', { log: await readLog(id) }) : undefined;
    // A move that was made meanwhile has listed the match itself.
    edits.push(edit('matches', id, (now) => (isSame(now, known) ? fresh : now)));
    if (edits.length === STORED_TOGETHER) await store(...edits.splice(0));
  }
  if (edits.length) await store(...edits);
}
