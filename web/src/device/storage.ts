/**
 * What this browser remembers: a JSON object under each `alkort.` key. Fields are only ever added, and
 * a reader supplies defaults for those it does not find. One key a table keeps tabs from overwriting
 * each other.
 */
import { unsaved } from './unsaved';

const PREFIX = 'alkort.';
const FORMAT = 1;

/** Stands in when the browser refuses storage, so that a visit still works. */
const inMemory = new Map<string, string>();

export function load<Value extends object>(key: string): Partial<Value> {
  try {
    return { ...JSON.parse(inMemory.get(key) ?? localStorage.getItem(PREFIX + key) ?? '{}') };
  } catch {
    return {};
  }
}

/** Changes the given fields and keeps the rest. */
export function save(key: string, fields: object): void {
  const json = JSON.stringify({ format: FORMAT, ...load(key), ...fields });
  try {
    localStorage.setItem(PREFIX + key, json);
    inMemory.delete(key);
  } catch {
    inMemory.set(key, json);
  }
  unsaved.mark(key, inMemory.has(key));
}

export function remove(key: string): void {
  inMemory.delete(key);
  unsaved.mark(key, false);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}

export const keys = (): string[] => [...new Set([...storedKeys(), ...inMemory.keys()])];

function storedKeys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Names something that this device makes. It is no secret. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
