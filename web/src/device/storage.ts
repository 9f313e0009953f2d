/**
 * What this browser remembers: a JSON object under each `alkort.` key. Fields are only ever added, and
 * a reader supplies defaults for those it does not find. One key a table keeps tabs from overwriting
 * each other.
 */
const PREFIX = 'alkort.';
const FORMAT = 1;

/** Stands in when the browser refuses storage, so that a visit still works. */
const unsaved = new Map<string, string>();

export function load<Value extends object>(key: string): Partial<Value> {
  try {
    return { ...JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? '{}') };
  } catch {
    return {};
  }
}

/** Changes the given fields and keeps the rest. */
export function save(key: string, fields: object): void {
  const json = JSON.stringify({ format: FORMAT, ...load(key), ...fields });
  try {
    localStorage.setItem(PREFIX + key, json);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, json);
  }
}

export function remove(key: string): void {
  if (!unsaved.delete(key) && keys().includes(key)) localStorage.removeItem(PREFIX + key);
}

export function keys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
