/** How the things on this device are named. */

/** Names something that this device makes. It is no secret. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');

/** A server's ids are hexadecimal, so none begins like this. */
const TABLE_PREFIX = 'solo-';

export const isDeviceTable = (id: string): boolean => id.startsWith(TABLE_PREFIX);

export const deviceTableId = (name: string = randomId()): string => TABLE_PREFIX + name;

const EVENING_PREFIX = 'evening-';

export const isDeviceEvening = (id: string): boolean => id.startsWith(EVENING_PREFIX);

export const deviceEveningId = (): string => EVENING_PREFIX + randomId();

/** A match that went on differently on two devices has two copies, whose ids share the part before `_`. */
export const rootOf = (id: string): string => id.split('_')[0] ?? id;
