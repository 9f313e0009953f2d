import { quiet } from '../app/downloads';
import { judgeMatch } from './judge';

let isWaiting = false;

/** Has a match's finished hands reviewed, once the player is not waiting for a download. */
export function judgeLater(id: string): void {
  if (isWaiting || typeof WebAssembly !== 'object') return;
  isWaiting = true;
  quiet()
    .finally(() => (isWaiting = false))
    .then(() => judgeMatch(id))
    // The next hand's end, or the Progress page, tries again.
    .catch(() => undefined);
}
