/** The evenings that this device has been to. */
import { newToken } from '../backend/token';
import { keys, load, remove, save } from '../device/storage';

export interface StoredEvening {
  /** Made up on the first visit. It is the guest's once he has joined, and the organiser's on her device. */
  token: string;
  /** These two are set once the token has a part in the evening. `updated` is in milliseconds since 1970. */
  title?: string;
  updated?: number;
  /** The id of the last table to which the device has moved by itself. */
  movedTo?: string;
}

const KEY = 'evening.';

export const storedEvening = (id: string): Partial<StoredEvening> => load<StoredEvening>(KEY + id);

export const storeEvening = (id: string, fields: Partial<StoredEvening>): void => save(KEY + id, fields);

export const forgetEvening = (id: string): void => remove(KEY + id);

export function tokenAt(id: string): string {
  const token = storedEvening(id).token ?? newToken();
  storeEvening(id, { token });
  return token;
}

/** Those in which it has a part, newest first. */
export function storedEvenings(): { id: string; title: string; updated: number }[] {
  const ids = keys().flatMap((key) => (key.startsWith(KEY) ? [key.slice(KEY.length)] : []));
  return ids
    .map((id) => ({ id, title: storedEvening(id).title ?? '', updated: storedEvening(id).updated ?? 0 }))
    .filter(({ updated }) => updated)
    .sort((one, other) => other.updated - one.updated);
}
