/** The only place that chooses a backend: alone you play on your device, and with others on the server. */
import { hasServer } from '../app/hosting';
import { isDeviceTable } from '../device/logs';
import type { Backend } from './backend';
import { deviceBackend } from './device';
import { httpBackend } from './http';

/** For tables with friends. */
export const serverBackend: Backend = httpBackend;

/** For what one does alone: matches against bots, the catalogue, lessons, puzzles, replays and reviews. */
export const soloBackend = (): Backend =>
  typeof WebAssembly !== 'object' && hasServer ? httpBackend : deviceBackend;

/** The backend that holds a table. */
export const backendOf = (tableId: string): Backend => (isDeviceTable(tableId) ? deviceBackend : httpBackend);
