/** The IndexedDB database, for what is too large or too precious for `storage.ts`. */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** Changes to a table that are stored together. Only the engine reads `changes`. */
export interface Entry {
  /** How many changes came before. */
  seq: number;
  at: number;
  changes: string;
}

export interface Item {
  /** Milliseconds since 1970. */
  updated: number;
}

interface Schema extends DBSchema {
  /** The logs of the tables on this device. The key settles a race between two tabs. */
  entries: { key: [table: string, seq: number]; value: Entry };
  items: { key: string; value: Item };
}

export type Database = IDBPDatabase<Schema>;

const VERSION = 1;

let opening: Promise<Database> | undefined;

function open(): Promise<Database> {
  return openDB<Schema>('alkort', VERSION, {
    upgrade(database) {
      database.createObjectStore('entries');
      database.createObjectStore('items');
    },
    // A newer version of the app, in another tab, is waiting to upgrade the database.
    blocking: () => void opening?.then((database) => database.close()),
  });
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
