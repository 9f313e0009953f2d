/** Which host does what: alone you play on your device, and with friends elsewhere on the server. */
import { isDeviceTable } from '../store/ids';
import type { Backend } from './host';
import { deviceBackend } from './device';
import { canRunEngine } from './device/support';
import { hasServer } from './hosting';
import { httpBackend } from './server';

/** For tables with friends. */
export const serverBackend = httpBackend;

/** For what one does alone: matches against bots, the catalogue, lessons, puzzles, replays and reviews. */
export const soloBackend = (): Backend => (!canRunEngine && hasServer ? httpBackend : deviceBackend);

/** The backend that holds a table. */
export const backendOf = (tableId: string): Backend => (isDeviceTable(tableId) ? deviceBackend : httpBackend);
