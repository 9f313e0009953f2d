/** The logs of the tables on this device, shared by all its tabs. */
import { type Entry, withDatabase } from './database';
import { randomId } from './storage';
import { unsaved } from './unsaved';

export type { Entry };

/** A server's ids are hexadecimal, so none begins like this. */
const ID_PREFIX = 'solo-';

export const isDeviceTable = (id: string): boolean => id.startsWith(ID_PREFIX);

export const newTableId = (): string => ID_PREFIX + randomId();

/** Matches that were played on from one start, on two devices, share the part of their id before this. */
const BRANCH_MARK = '_';

export const rootOf = (id: string): string => id.split(BRANCH_MARK)[0] ?? id;

export const branchId = (id: string, branch: string): string => rootOf(id) + BRANCH_MARK + branch;

/** Without this a browser may delete matches to make room. Plain HTTP has no way to ask. */
export function askToKeepStorage(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}

const from = (id: string, seq = 0): IDBKeyRange => IDBKeyRange.bound([id, seq], [id, Infinity]);

const otherTabs = new BroadcastChannel('alkort-logs');

/** Calls `onChange` whenever another tab may have changed a table's log. */
export function watchLog(id: string, onChange: () => void, signal: AbortSignal): void {
  otherTabs.addEventListener('message', ({ data }) => data === id && onChange(), { signal });
  // A frozen tab misses messages.
  document.addEventListener('visibilitychange', () => document.hidden || onChange(), { signal });
}

export const readLog = (id: string, seq = 0): Promise<Entry[]> =>
  withDatabase((database) => database.getAll('entries', from(id, seq)));

/** Every log, by its table's id. */
export const readLogs = (): Promise<Map<string, Entry[]>> =>
  withDatabase(async (database) => {
    const { store } = database.transaction('entries');
    const [keys, entries] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const logs = new Map<string, Entry[]>(keys.map(([id]) => [id, []]));
    entries.forEach((entry, index) => logs.get(keys[index]?.[0] ?? '')?.push(entry));
    return logs;
  });

/** Adds `entries` if the log still ends with `last`. False if it does not. */
export async function extendLog(id: string, last: Entry | undefined, entries: Entry[]): Promise<boolean> {
  const isExtended = await withDatabase(async (database) => {
    const { store, done } = database.transaction('entries', 'readwrite', { durability: 'strict' });
    const add = async (): Promise<boolean> => {
      const end = await store.openKeyCursor(from(id), 'prev');
      if (end?.key[1] !== last?.seq) return false;
      await Promise.all(entries.map((entry) => store.add(entry, [id, entry.seq])));
      return true;
    };
    const [isAdded] = await Promise.all([add(), done]);
    return isAdded;
  });
  if (isExtended) otherTabs.postMessage(id);
  return isExtended;
}

export async function deleteLog(id: string): Promise<void> {
  await withDatabase((database) => database.delete('entries', from(id)));
  otherTabs.postMessage(id);
}

/** The logs that storage has refused, by their tables' ids. */
export const unsavedLogs = new Map<string, Entry[]>();

/** One table's log as this tab knows it. While storage fails, it lives on in memory. */
export class Log {
  entries: Entry[] = [];
  /** How many of `entries` are in storage. */
  #saved = 0;

  constructor(private readonly id: string) {}

  get #isWhollySaved(): boolean {
    return this.#saved === this.entries.length;
  }

  /** False if another tab wrote first. Entries that could not be saved before are tried again. */
  async append(entry: Entry): Promise<boolean> {
    const waiting = [...this.entries.slice(this.#saved), entry];
    const isSaved = await extendLog(this.id, this.entries[this.#saved - 1], waiting).catch(() => null);
    // Once this tab has played on without storage, another tab's moves no longer fit its match.
    if (isSaved === false && this.#isWhollySaved) return false;
    this.entries.push(entry);
    if (isSaved) this.#saved = this.entries.length;
    this.#noteIfUnsaved();
    return true;
  }

  /** What storage has after `entries`; null if there is no such table. */
  async readNew(): Promise<Entry[] | null> {
    const last = this.entries.at(-1);
    if (!this.#isWhollySaved) return [];
    const stored = await readLog(this.id, last?.seq).catch(() => (last ? [last] : []));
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
    if (this.#saved > 0 || !this.entries.length) await deleteLog(this.id);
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
