/** Readies what this device keeps, before the first screen is drawn. */
import type { Kept } from '../engine/types';
import { listEveryLog } from '../hosts/device/listing';
import { pause } from '../hosts/server/requests';
import { openItems } from '../store/items';
import { migrate } from '../store/migration';

/** A database that does not answer must not keep the page blank. The screens fill in when it does. */
const PATIENCE_MS = 4_000;

const merge = async (kept: Kept): Promise<unknown> =>
  (await import('../hosts/device/transfer')).addToDevice(kept);

async function takeInEarlierVersions(): Promise<void> {
  await migrate(merge);
  // The next start tries again.
  listEveryLog().catch(() => undefined);
}

export function openStore(): Promise<void> {
  let work = openItems().then(takeInEarlierVersions);
  // A tab of 0.2 may still be open.
  addEventListener('storage', ({ newValue }) => newValue && (work = work.then(takeInEarlierVersions)));
  return Promise.race([work, pause(PATIENCE_MS)]);
}
