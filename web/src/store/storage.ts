/** Texts under the `alkort.` keys of localStorage, which holds the settings and what IndexedDB refuses. */
import { unsaved } from './unsaved';

const PREFIX = 'alkort.';

/** Stands in when the browser refuses storage, so that a visit still works. */
const inMemory = new Map<string, string>();

export function readText(key: string): string | null {
  try {
    return inMemory.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Undefined if there is nothing, or nothing that is JSON. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(readText(key) ?? '');
  } catch {
    return undefined;
  }
}

export function writeJson(key: string, value: unknown): void {
  const json = JSON.stringify(value);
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
  if (readText(key) !== null) localStorage.removeItem(PREFIX + key);
}

export function keys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...inMemory.keys()])];
  } catch {
    return [...inMemory.keys()];
  }
}
