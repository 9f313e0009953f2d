/**
 * Reading and writing items. Screens read a copy in memory, which follows the database and the other tabs.
 * It changes only after the database has.
 */
import { SvelteMap } from 'svelte/reactivity';
import { hearOtherTabs, readOr, tellOtherTabs, write, type Writing } from './database';
import { checked, type ItemOf, type Kind, KINDS, namesOf } from './kinds';
import { keys, readJson, remove, writeJson } from './storage';

/** Judged hands run to megabytes, so they are read when they are wanted. */
type SmallKind = Exclude<Kind, 'hands'>;

const SMALL_KINDS = namesOf(KINDS).filter((kind) => kind !== 'hands');
const inMemory = new Map(SMALL_KINDS.map((kind): [Kind, Map<string, unknown>] => [kind, new SvelteMap()]));

/** What the database refuses waits in localStorage, where null stands for a deletion. */
const WAITING = 'waiting.';

export const item = <Name extends SmallKind>(kind: Name, id: string): ItemOf<Name> | undefined =>
  inMemory.get(kind)?.get(id) as ItemOf<Name> | undefined;

export const items = <Name extends SmallKind>(kind: Name): [string, ItemOf<Name>][] =>
  [...(inMemory.get(kind) ?? [])] as [string, ItemOf<Name>][];

export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

export const keysFrom = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** All that the database has under keys that begin with `prefix`, unchecked. */
export const readStored = (prefix: string): Promise<[string, unknown][]> =>
  readOr([], async (database) => {
    const { store } = database.transaction('items');
    const [keys, values] = await Promise.all([
      store.getAllKeys(keysFrom(prefix)),
      store.getAll(keysFrom(prefix)),
    ]);
    return keys.map((key, index) => [key, values[index]]);
  });

const waitingFrom = (prefix: string): [string, unknown][] =>
  keys().flatMap((key) =>
    key.startsWith(WAITING + prefix) ? [[key.slice(WAITING.length), readJson(key)]] : [],
  );

/** From storage: those whose ids begin with `prefix`. */
export async function readItems<Name extends Kind>(
  kind: Name,
  prefix = '',
): Promise<Map<string, ItemOf<Name>>> {
  const found = new Map<string, ItemOf<Name>>();
  for (const [key, stored] of new Map([
    ...(await readStored(`${kind}/${prefix}`)),
    ...waitingFrom(`${kind}/${prefix}`),
  ])) {
    const value = checked(kind, stored);
    if (value !== undefined) found.set(key.slice(kind.length + 1), value);
  }
  return found;
}

function show(kind: Kind, id: string, value: unknown): void {
  const shown = inMemory.get(kind);
  if (value === undefined) shown?.delete(id);
  else if (!isSame(shown?.get(id), value)) shown?.set(id, value);
}

async function refresh(kind: Kind, prefix = ''): Promise<void> {
  const stored = await readItems(kind, prefix);
  const known = [...(inMemory.get(kind)?.keys() ?? [])].filter((id) => id.startsWith(prefix));
  for (const id of new Set([...known, ...stored.keys()])) show(kind, id, stored.get(id));
}

/** A change to one item. `change` may be called more than once, and gives undefined to delete the item. */
export interface Edit {
  kind: Kind;
  id: string;
  change(stored: unknown): unknown;
}

type Change<Name extends Kind> = (stored: ItemOf<Name> | undefined) => ItemOf<Name> | undefined;

export const edit = <Name extends Kind>(kind: Name, id: string, change: Change<Name>): Edit => ({
  kind,
  id,
  change: (stored) => change(checked(kind, stored)),
});

const keyOf = ({ kind, id }: Edit): string => `${kind}/${id}`;

/** More changes than this are announced as "read everything again". */
const MOST_ANNOUNCED = 20;

function announce(changed: [Edit, unknown][]): void {
  for (const [{ kind, id }, value] of changed) show(kind, id, value);
  if (changed.length)
    tellOtherTabs(changed.length > MOST_ANNOUNCED ? [] : changed.map(([each]) => keyOf(each)));
}

/**
 * Makes all the edits or none, together with what `first` writes. If that gives false, so does this, and no
 * edit is made. It rejects if the database refuses.
 */
export async function storeTogether(
  edits: Edit[],
  first?: (writing: Writing) => Promise<boolean>,
): Promise<boolean> {
  const changed = await write(async (writing) => {
    if (first && !(await first(writing))) return null;
    const store = writing.objectStore('items');
    const apply = async (each: Edit): Promise<[Edit, unknown][]> => {
      const [key, stored] = [keyOf(each), await store.get(keyOf(each))];
      const waiting = readJson(WAITING + key);
      const value = each.change(waiting === undefined ? stored : waiting);
      if (waiting === undefined && isSame(value, stored)) return [];
      // The detour takes Svelte's proxies away, which cannot be stored.
      await (value === undefined ? store.delete(key) : store.put(JSON.parse(JSON.stringify(value)), key));
      return [[each, value]];
    };
    return (await Promise.all(edits.map(apply))).flat();
  });
  for (const [each] of changed ?? []) remove(WAITING + keyOf(each));
  announce(changed ?? []);
  return changed !== null;
}

/** For edits that the database has refused. */
export function storeForLater(edits: Edit[]): void {
  const changed = edits.flatMap((each): [Edit, unknown][] => {
    const before = readJson(WAITING + keyOf(each)) ?? inMemory.get(each.kind)?.get(each.id);
    const value = each.change(before);
    if (isSame(value, before)) return [];
    writeJson(WAITING + keyOf(each), value ?? null);
    return [[each, value]];
  });
  announce(changed);
}

/** It never fails. If the browser keeps nothing at all, `unsaved` says so. */
export const store = (...edits: Edit[]): Promise<unknown> =>
  storeTogether(edits).catch(() => storeForLater(edits));

export const updateItem = <Name extends Kind>(
  kind: Name,
  id: string,
  change: Change<Name>,
): Promise<unknown> => store(edit(kind, id, change));

export const setItem = <Name extends Kind>(
  kind: Name,
  id: string,
  value: ItemOf<Name> | undefined,
): Promise<unknown> => updateItem(kind, id, () => value);

function kindAndId(key: string): [Kind, string] {
  const [kind, ...id] = key.split('/');
  return [kind as Kind, id.join('/')];
}

const refreshAll = (): Promise<unknown> => Promise.allSettled(SMALL_KINDS.map((kind) => refresh(kind)));

/** Fills the copy in memory and keeps it up to date. What has been waiting is offered to the database again. */
export async function openItems(): Promise<void> {
  hearOtherTabs((news = []) => {
    if (typeof news === 'string') return;
    if (!news.length) void refreshAll();
    for (const key of news) refresh(...kindAndId(key)).catch(() => undefined);
  });
  await refreshAll();
  const waiting = waitingFrom('')
    .map(([key]) => kindAndId(key))
    .filter(([kind]) => kind in KINDS);
  if (waiting.length)
    await storeTogether(waiting.map(([kind, id]) => edit(kind, id, (same) => same))).catch(() => false);
}
