/** Score pads on this device. Each has a key of its own, and the device's export takes it from there. */
import * as v from 'valibot';
import { GAMES } from '../../api/catalogue';
import type { Pad, Seat } from '../../api/types';
import { askToKeepStorage } from '../../device/logs';
import { keys, load, randomId, remove, save } from '../../device/storage';

export interface StoredPad extends Pad {
  names: Partial<Record<Seat, string>>;
  /** Milliseconds since 1970. */
  updated: number;
  /** What `updated` was before each change. It shows whether another device's copy is only an older one. */
  earlier?: number[];
}

const KEY = 'pad.';

/** What a pad needs to be listed. The engine checks the rest when it is opened. */
const LISTABLE = v.object({
  rules: v.object({ game: v.picklist(GAMES) }),
  names: v.record(v.string(), v.string()),
  hands: v.array(v.unknown()),
  updated: v.number(),
  earlier: v.optional(v.array(v.number())),
});

export function loadPad(id: string): StoredPad | null {
  const stored: unknown = load(KEY + id);
  return v.is(LISTABLE, stored) ? (stored as StoredPad) : null;
}

/** The times of all its changes. */
const changesOf = (pad: StoredPad | null): number[] => (pad ? [...(pad.earlier ?? []), pad.updated] : []);

export const savePad = (id: string, pad: Omit<StoredPad, 'updated'>): void =>
  save(KEY + id, { ...pad, earlier: changesOf(loadPad(id)), updated: Date.now() });

/** Gives the id of a new pad with no hands. */
export function beginPad({ rules, names, first_dealer }: Omit<StoredPad, 'hands' | 'updated'>): string {
  const id = randomId();
  askToKeepStorage();
  savePad(id, { rules: { game: rules.game, rules: rules.rules }, names, first_dealer, hands: [] });
  return id;
}

export const deletePad = (id: string): void => remove(KEY + id);

/** Newest first. */
export function storedPads(): (StoredPad & { id: string })[] {
  const ids = keys().flatMap((key) => (key.startsWith(KEY) ? [key.slice(KEY.length)] : []));
  return ids
    .flatMap((id) => {
      const pad = loadPad(id);
      return pad ? [{ ...pad, id }] : [];
    })
    .sort((one, other) => other.updated - one.updated);
}

/**
 * Takes in what another device stored under `key`, and says whether that was a pad. One that both devices
 * have changed is kept in both forms.
 */
export function importPad(key: string, stored: unknown): boolean {
  if (!key.startsWith(KEY) || !v.is(LISTABLE, stored)) return false;
  const [theirs, ours] = [stored as StoredPad, storedPads()];
  if (ours.some((pad) => changesOf(pad).includes(theirs.updated))) return true;
  const older = ours.find(({ updated }) => changesOf(theirs).includes(updated));
  const theirId = key.slice(KEY.length);
  save(KEY + (older?.id ?? (loadPad(theirId) ? randomId() : theirId)), theirs);
  return true;
}
