/** The only place that chooses a backend. */
import type { Backend } from './backend';
import { httpBackend } from './http';

/** For tables with friends. */
export const serverBackend: Backend = httpBackend;

/** For what one does alone: matches against bots, the catalogue, lessons, puzzles, replays and reviews. */
export const soloBackend = (): Backend => httpBackend;

/** The backend that holds a table. */
export const backendOf: (tableId: string) => Backend = () => httpBackend;
