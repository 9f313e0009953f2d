/** The logs of the tables and evenings on this device, shared by all its tabs. */
import type { Entry, ToStore } from '../engine/types';
import { hearOtherTabs, readOr, tellOtherTabs, withDatabase, type Writing } from './database';
import { rootOf } from './ids';
import { edit, storeForLater, storeTogether } from './items';
import { unsaved } from './unsaved';

export const entriesFrom = (id: string, seq = 0): IDBKeyRange => IDBKeyRange.bound([id, seq], [id, Infinity]);

/** Calls `onChange` whenever another tab may have changed a table's log. */
export const watchLog = (id: string, onChange: () => void, signal: AbortSignal): void =>
  hearOtherTabs((news = id) => news === id && onChange(), signal);

/** The logs that storage has refused, by their tables' ids. */
const unsavedLogs = new Map<string, Entry[]>();

export const readLog = async (id: string): Promise<Entry[]> =>
  unsavedLogs.get(id) ?? readOr([], (database) => database.getAll('entries', entriesFrom(id)));

/** The `seq` of each log's last entry, by its table's id. Given a `root`, only that match's copies. */
export async function lastEntries(root?: string): Promise<Map<string, number>> {
  const stored = await readOr([], async (database) => {
    const found: [string, number][] = [];
    const range = root ? IDBKeyRange.bound([root], [`${root}\uffff`]) : null;
    let last = await database.transaction('entries').store.openKeyCursor(range, 'prev');
    for (; last; last = await last.continue([last.key[0], -1])) found.push(last.key);
    return found.reverse();
  });
  const inMemory = [...unsavedLogs].map(([id, log]): [string, number] => [id, log.at(-1)?.seq ?? 0]);
  return new Map([...stored, ...inMemory].filter(([id]) => !root || rootOf(id) === root));
}

/** Adds `entries` if the log still ends with `last`. False if it does not. */
export async function addEntries(
  writing: Writing,
  id: string,
  last: Entry | undefined,
  entries: Entry[],
): Promise<boolean> {
  const store = writing.objectStore('entries');
  const end = await store.openKeyCursor(entriesFrom(id), 'prev');
  if (end?.key[1] !== last?.seq) return false;
  await Promise.all(entries.map((entry) => store.add(entry, [id, entry.seq])));
  return true;
}

/** One table's log as this tab knows it. While storage fails, it lives on in memory. */
export class Log {
  entries: Entry[] = [];
  /** How many of `entries` are in storage. */
  #saved = 0;

  constructor(private readonly id: string) {}

  get #isWhollySaved(): boolean {
    return this.#saved === this.entries.length;
  }

  /** False if another tab wrote first. Entries that could not be saved before are tried again. An evening is not `listed`. */
  async append({ entry, listed }: Pick<ToStore, 'entry'> & Partial<ToStore>): Promise<boolean> {
    const waiting = [...this.entries.slice(this.#saved), entry];
    const listing = [edit('matches', this.id, () => listed)];
    const isSaved = await storeTogether(listing, (writing) =>
      addEntries(writing, this.id, this.entries[this.#saved - 1], waiting),
    ).catch(() => null);
    // Once this tab has played on without storage, another tab's moves no longer fit its match.
    if (isSaved === false && this.#isWhollySaved) return false;
    this.entries.push(entry);
    if (isSaved) {
      this.#saved = this.entries.length;
      tellOtherTabs(this.id);
    } else {
      storeForLater(listing);
    }
    this.#noteIfUnsaved();
    return true;
  }

  /** What storage has after `entries`; null if there is no such table. */
  async readNew(): Promise<Entry[] | null> {
    const last = this.entries.at(-1);
    if (!this.#isWhollySaved) return [];
    const reading = withDatabase((database) => database.getAll('entries', entriesFrom(this.id, last?.seq)));
    const stored = await reading.catch(() => (last ? [last] : []));
    if (!stored.length) return null;
    return last ? stored.slice(1) : stored;
  }

  /** Takes on entries that `readNew` gave. */
  accept(stored: Entry[]): void {
    this.entries = this.entries.concat(stored);
    this.#saved += stored.length;
  }

  /** Frees the memory, unless it holds the only copy. */
  forgetIfSaved(): void {
    if (this.#isWhollySaved) this.#forget();
  }

  async delete(): Promise<void> {
    const deleting = withDatabase((database) => database.delete('entries', entriesFrom(this.id)));
    await (this.#saved > 0 || !this.entries.length ? deleting : deleting.catch(() => undefined));
    tellOtherTabs(this.id);
    this.#forget();
  }

  #forget(): void {
    this.entries = [];
    this.#saved = 0;
    this.#noteIfUnsaved();
  }

  #noteIfUnsaved(): void {
    unsaved.mark(this.id, !this.#isWhollySaved);
    if (this.#isWhollySaved) unsavedLogs.delete(this.id);
    else unsavedLogs.set(this.id, this.entries);
  }
}
