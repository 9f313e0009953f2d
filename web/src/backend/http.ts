/** The backend that is an `alkort serve`, at the address that this page came from. */
import type { AskReview, Catalogue, Review } from '../api/types';
import type { Backend, Company, ReviewOptions, Table } from './backend';
import { LiveFeed } from './live';
import { once, pause, repeated } from './requests';

const REVIEW_POLL_MS = 350;

/** The answer to a change repeats what the live feed brings. */
const ignore = (): void => {};

let knownCatalogue: Catalogue | undefined;

export const httpBackend: Backend = {
  catalogue: async () => (knownCatalogue ??= await repeated((api) => api.GET('/api/games'))),
  rulebook: (body) => repeated((api) => api.POST('/api/rulebooks', { body })),
  createTable: (body) => once((api) => api.POST('/api/tables', { body })),
  table,
  courses: () => repeated((api) => api.GET('/api/lessons')),
  lesson: (id) => repeated((api) => api.GET('/api/lessons/{id}', { params: { path: { id } } })),
  answerLesson: (id, move) =>
    repeated((api) => api.POST('/api/lessons/{id}', { params: { path: { id } }, body: { move } })),
  puzzles: () => repeated((api) => api.GET('/api/puzzles')),
  playPuzzle: (id, moves) =>
    repeated((api) => api.POST('/api/puzzles/{id}', { params: { path: { id } }, body: { moves } })),
  replay: (body) => repeated((api) => api.POST('/api/replays', { body })),
  review,
};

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
    move: (version, move) =>
      repeated((api) => api.POST('/api/tables/{id}/moves', { ...at, body: { version, move } })).then(ignore),
    takeBack: (version) =>
      repeated((api) => api.POST('/api/tables/{id}/take-back', { ...at, body: { version } })).then(ignore),
    skip: (hand) =>
      repeated((api) => api.POST('/api/tables/{id}/skip', { ...at, body: { hand } })).then(ignore),
    allowHints: (hints) =>
      repeated((api) => api.POST('/api/tables/{id}/settings', { ...at, body: { hints } })).then(ignore),
    rematch: async () => (await repeated((api) => api.POST('/api/tables/{id}/rematch', at))).id,
    delete: () => once((api) => api.DELETE('/api/tables/{id}', at)).then(ignore),
    company: company(at),
  };
}

function company(at: AtTable): Company {
  const { id } = at.params.path;
  return {
    invitation: () => repeated((api) => api.GET('/api/tables/{id}/invitation', at)),
    join: (name, seat) => once((api) => api.POST('/api/tables/{id}/join', { ...at, body: { name, seat } })),
    changeSeat: (seat) =>
      once((api) => api.POST('/api/tables/{id}/seat', { ...at, body: { seat } })).then(ignore),
    setSeat: (seat, occupant) =>
      once((api) =>
        api.PUT('/api/tables/{id}/seats/{seat}', {
          ...at,
          params: { path: { id, seat } },
          body: { occupant },
        }),
      ).then(ignore),
    start: (level) =>
      once((api) => api.POST('/api/tables/{id}/start', { ...at, body: { level } })).then(ignore),
    leave: () => once((api) => api.POST('/api/tables/{id}/leave', at)).then(ignore),
    say: (text) => once((api) => api.POST('/api/tables/{id}/chat', { ...at, body: { text } })).then(ignore),
    callStandIn: (seat) =>
      once((api) =>
        api.POST('/api/tables/{id}/seats/{seat}/stand-in', { ...at, params: { path: { id, seat } } }),
      ).then(ignore),
    reclaim: () => repeated((api) => api.POST('/api/tables/{id}/reclaim', at)).then(ignore),
  };
}
