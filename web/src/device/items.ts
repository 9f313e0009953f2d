/** Objects that are too many for `storage.ts`. Of two with one key, the later `updated` is kept. */
import { type Item, withDatabase } from './database';

/** Those whose keys begin with `prefix`, in the order of their keys. The caller knows what it put there. */
export const readItems = <Value extends Item>(prefix = ''): Promise<[string, Value][]> =>
  withDatabase(async (database) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const { store } = database.transaction('items');
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index) => [key, values[index] as Value]);
  });

export const writeItems = (items: [string, Item][]): Promise<void> =>
  withDatabase(async (database) => {
    const { store, done } = database.transaction('items', 'readwrite');
    const write = async ([key, item]: [string, Item]): Promise<void> => {
      const known = await store.get(key);
      if (!known || known.updated < item.updated) await store.put(item, key);
    };
    await Promise.all([...items.map(write), done]);
  });
