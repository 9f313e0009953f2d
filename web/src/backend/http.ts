/** The backend that is an `alkort serve`, at the address that this page came from. */
import type { AskReview, Catalogue, Created, NewTable, Review, Seat } from '../api/types';
import type { Backend, Company, ReviewOptions, Table } from './backend';
import { LiveFeed } from './live';
import { once, pause, repeated } from './requests';
import { newToken } from './token';

const REVIEW_POLL_MS = 350;

/** The answer to a change repeats what the live feed brings. */
const ignore = (): void => {};

let knownCatalogue: Catalogue | undefined;

export const httpBackend: Backend = {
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
  puzzles: () => repeated((api) => api.GET('/api/puzzles')),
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
  const atSeat = (seat: Seat): AtTable & { params: { path: { seat: Seat } } } => ({
    ...at,
    params: { path: { id, seat } },
  });
  return {
    invitation: () => repeated((api) => api.GET('/api/tables/{id}/invitation', at)),
    join: (name, seat, token) =>
      repeated((api) => api.POST('/api/tables/{id}/join', { ...at, body: { name, seat, token } })).then(
        ignore,
      ),
    apply: (name, seat, token) =>
      repeated((api) => api.POST('/api/tables/{id}/applications', { ...at, body: { name, seat, token } })),
    answer: (number, grant) =>
      repeated((api) =>
        api.POST('/api/tables/{id}/applications/{number}', {
          ...at,
          params: { path: { id, number } },
          body: { grant },
        }),
      ).then(ignore),
    changeSeat: (seat) =>
      repeated((api) => api.POST('/api/tables/{id}/seat', { ...at, body: { seat } })).then(ignore),
    setSeat: (seat, occupant) =>
      once((api) =>
        api.PUT('/api/tables/{id}/seats/{seat}', { ...atSeat(seat), body: { occupant, unless_taken: true } }),
      ).then(ignore),
    remove: (seat, name) =>
      repeated((api) =>
        api.POST('/api/tables/{id}/seats/{seat}/remove', { ...atSeat(seat), body: { name } }),
      ).then(ignore),
    configure: (body) =>
      repeated((api) => api.POST('/api/tables/{id}/settings', { ...at, body })).then(ignore),
    start: (level) =>
      repeated((api) => api.POST('/api/tables/{id}/start', { ...at, body: { level } })).then(ignore),
    leave: () => once((api) => api.POST('/api/tables/{id}/leave', at)).then(ignore),
    say: (text) => once((api) => api.POST('/api/tables/{id}/chat', { ...at, body: { text } })).then(ignore),
    callStandIn: (seat) =>
      once((api) => api.POST('/api/tables/{id}/seats/{seat}/stand-in', atSeat(seat))).then(ignore),
    reclaim: () => repeated((api) => api.POST('/api/tables/{id}/reclaim', at)).then(ignore),
  };
}
