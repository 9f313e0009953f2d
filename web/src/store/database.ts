/** The IndexedDB database, which holds everything but the settings. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Entry } from '../engine/types';

interface Schema extends DBSchema {
  /** The logs of the tables on this device. The key settles a race between two tabs. */
  entries: { key: [table: string, seq: number]; value: Entry };
  /** All else, under `KIND/ID`. A new kind needs no upgrade, which an open tab would hold up. */
  items: { key: string; value: unknown };
}

type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, ['entries', 'items'], 'readwrite'>;

const VERSION = 1;

let opening: Promise<Database> | undefined;

let hasBeenOpened = false;

async function open(): Promise<Database> {
  const database = await openDB<Schema>('alkort', VERSION, {
    upgrade(database) {
      database.createObjectStore('entries');
      database.createObjectStore('items');
    },
    // A newer version of the app, in another tab, is waiting to upgrade the database.
    blocking: () => void opening?.then((database) => database.close()),
  });
  hasBeenOpened = true;
  return database;
}

/** Safari drops its connection to the database when it sleeps, so a failure gets one try on a new one. */
export async function withDatabase<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  try {
    return await work(await (opening ??= open()));
  } catch {
    opening?.then((database) => database.close()).catch(() => undefined);
    opening = undefined;
    return work(await (opening ??= open()));
  }
}

/** A browser with no database, as in Lockdown Mode, has nothing in it. One that has stopped answering may. */
export const readOr = <Result>(
  nothing: Result,
  read: (database: Database) => Promise<Result>,
): Promise<Result> =>
  withDatabase(read).catch((error: unknown) => (hasBeenOpened ? Promise.reject(error) : nothing));

/** Stores all that `work` writes, or none of it. It resolves once that would survive a power cut. */
export const write = <Result>(work: (writing: Writing) => Promise<Result>): Promise<Result> =>
  withDatabase(async (database) => {
    const writing = database.transaction(['entries', 'items'], 'readwrite', { durability: 'strict' });
    const working = work(writing).catch((error: unknown) => {
      if (!writing.error) writing.abort();
      throw error;
    });
    return (await Promise.all([working, writing.done]))[0];
  });

/** Without this a browser may delete matches to make room. Plain HTTP has no way to ask. */
export function askToKeepStorage(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}

/** Tells the other tabs what has been written: the ids of logs, and the keys of items. */
const otherTabs = new BroadcastChannel('alkort-logs');

export const tellOtherTabs = (news: string | string[]): void => otherTabs.postMessage(news);

/** `onNews` gets no news when the tab comes into view, since a frozen tab misses messages. */
export function hearOtherTabs(onNews: (news?: string | string[]) => void, signal?: AbortSignal): void {
  otherTabs.addEventListener('message', ({ data }) => onNews(data), { signal });
  document.addEventListener('visibilitychange', () => document.hidden || onNews(), { signal });
}
