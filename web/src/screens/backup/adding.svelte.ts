import type { Kept } from '../../engine/types';
import { addToDevice } from '../../hosts/device/transfer';
import { readBackup } from '../../store/backup';
import { type Settings, settingsIn } from '../../store/settings.svelte';

/** Adds a backup to this device, and keeps what there is to say of it. */
export class Adding {
  /** How much is done, while it is under way. */
  share: number | null = $state(null);
  added: Kept | null = $state.raw(null);
  theirSettings: Settings | null = $state.raw(null);

  async add(file: Blob): Promise<void> {
    [this.share, this.added, this.theirSettings] = [0, null, null];
    try {
      const { kept, settings } = await readBackup(file);
      this.added = await addToDevice(kept, (done) => (this.share = done));
      this.theirSettings = settings ? settingsIn(settings) : null;
    } finally {
      this.share = null;
    }
  }
}
