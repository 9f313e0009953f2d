/** The backend that is an `alkort serve`, at the address that this page came from. */
import type { AskReview, Created, NewTable, Review, ServerCatalogue, TableRequest } from '../../engine/types';
import type { Backend, ReviewOptions, Table } from '../host';
import { LiveFeed } from './live';
import { once, pause, repeated } from './requests';
import { newToken } from './token';

const REVIEW_POLL_MS = 350;

const UNSAFE_TO_REPEAT: TableRequest['type'][] = ['set-seat', 'leave', 'stand-in'];

let knownCatalogue: ServerCatalogue | undefined;

export const httpBackend: Omit<Backend, 'catalogue'> & { catalogue(): Promise<ServerCatalogue> } = {
  catalogue: async () => (knownCatalogue ??= await repeated((api) => api.GET('/api/games'))),
  rulebook: (body) => repeated((api) => api.POST('/api/rulebooks', { body })),
  trick: (body) => repeated((api) => api.POST('/api/tricks', { body })),
  scorePad: (body) => repeated((api) => api.POST('/api/pad-scores', { body })),
  createTable,
  table,
  courses: () => repeated((api) => api.GET('/api/lessons')),
  lesson: (id) => repeated((api) => api.GET('/api/lessons/{id}', { params: { path: { id } } })),
  answerLesson: (id, move) =>
    repeated((api) => api.POST('/api/lessons/{id}', { params: { path: { id } }, body: { move } })),
  puzzles: (day) => repeated((api) => api.GET('/api/puzzles', { params: { query: { day } } })),
  playPuzzle: (id, moves) =>
    repeated((api) => api.POST('/api/puzzles/{id}', { params: { path: { id } }, body: { moves } })),
  replay: (body) => repeated((api) => api.POST('/api/replays', { body })),
  review,
};

/** The last request for a table that has had no answer. Made again with its token, it gives the same table. */
let unanswered: { plan: string; token: string } | undefined;

async function createTable(table: NewTable): Promise<Created> {
  const plan = JSON.stringify(table);
  if (unanswered?.plan !== plan) unanswered = { plan, token: newToken() };
  const body = { ...table, token: unanswered.token };
  const created = await repeated((api) => api.POST('/api/tables', { body }));
  unanswered = undefined;
  return created;
}

/** The server reviews in the background, and reports how far it has come each time that it is asked. */
async function review(body: AskReview, { onProgress, signal }: ReviewOptions): Promise<Review> {
  for (;;) {
    signal.throwIfAborted();
    const { done, total, review } = await repeated((api) => api.POST('/api/reviews', { body }));
    onProgress(done / (total || 1));
    if (review) return review;
    await pause(REVIEW_POLL_MS);
  }
}

/** The parts of a request that say which table it is about, and who asks. */
type AtTable = {
  params: { path: { id: string } };
  /** `Authorization` is left to the browser, which needs it for a proxy's password. */
  headers: { 'Alkort-Token'?: string };
};

function table(id: string, token: string | null): Table {
  const at: AtTable = {
    params: { path: { id } },
    headers: token ? { 'Alkort-Token': token } : {},
  };
  return {
    follow: (listener) => new LiveFeed(id, token, listener),
    room: () => repeated((api) => api.GET('/api/tables/{id}/room', at)),
    record: () => repeated((api) => api.GET('/api/tables/{id}/record', { ...at, parseAs: 'text' })),
    openHand: (number) =>
      repeated((api) =>
        api.GET('/api/tables/{id}/hands/{number}', { ...at, params: { path: { id, number } } }),
      ),
    hint: () => repeated((api) => api.GET('/api/tables/{id}/hint', at)),
    ask: (body) =>
      (UNSAFE_TO_REPEAT.includes(body.type) ? once : repeated)((api) =>
        api.POST('/api/tables/{id}/requests', { ...at, body }),
      ),
    rematch: async () => (await repeated((api) => api.POST('/api/tables/{id}/rematch', at))).id,
    latestRoom: () => repeated((api) => api.GET('/api/tables/{id}/rematch', at)),
    delete: async () => void (await once((api) => api.DELETE('/api/tables/{id}', at))),
    invitation: () => repeated((api) => api.GET('/api/tables/{id}/invitation', at)),
  };
}
