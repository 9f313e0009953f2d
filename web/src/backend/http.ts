/** The backend that is an `alkort serve`, at the address that this page came from. */
import createClient from 'openapi-fetch';
import type { components, paths } from '../api/schema';
import type { AskReview, Catalogue, Review } from '../api/types';
import type { Backend, Company, ReviewOptions, Table } from './backend';
import { BackendError } from './error';
import { LiveFeed } from './live';

const PATIENCE_MS = 15_000;
const REVIEW_POLL_MS = 350;

const api = createClient<paths>({
  baseUrl: '.',
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) }),
});

type Outcome<Answer> =
  | { data: Answer; error?: never; response: Response }
  | { data?: never; error: components['schemas']['ErrorBody']; response: Response };

async function answerTo<Answer>(request: Promise<Outcome<Answer>>): Promise<Answer> {
  const outcome = await request.catch(() => null);
  if (outcome && succeeded(outcome)) return outcome.data;
  // A proxy in front of a stopped server answers with a page of its own, which has no `error`.
  const refusal = outcome?.error?.error;
  throw refusal ? new BackendError(refusal.code, refusal.message, refusal.args) : new BackendError('offline');
}

const succeeded = <Answer>(outcome: Outcome<Answer>): outcome is { data: Answer; response: Response } =>
  outcome.response.ok;

async function accepted(request: Promise<Outcome<unknown>>): Promise<void> {
  await answerTo(request);
}

let knownCatalogue: Catalogue | undefined;

export const httpBackend: Backend = {
  catalogue: async () => (knownCatalogue ??= await answerTo(api.GET('/api/games'))),
  createTable: (body) => answerTo(api.POST('/api/tables', { body })),
  table,
  courses: () => answerTo(api.GET('/api/lessons')),
  lesson: (id) => answerTo(api.GET('/api/lessons/{id}', { params: { path: { id } } })),
  answerLesson: (id, move) =>
    answerTo(api.POST('/api/lessons/{id}', { params: { path: { id } }, body: { move } })),
  puzzles: () => answerTo(api.GET('/api/puzzles')),
  playPuzzle: (id, moves) =>
    answerTo(api.POST('/api/puzzles/{id}', { params: { path: { id } }, body: { moves } })),
  replay: (body) => answerTo(api.POST('/api/replays', { body })),
  review,
};

/** The server reviews in the background, and reports how far it has come each time that it is asked. */
async function review(body: AskReview, { onProgress, signal }: ReviewOptions): Promise<Review> {
  for (;;) {
    signal.throwIfAborted();
    const { done, total, review } = await answerTo(api.POST('/api/reviews', { body }));
    onProgress(done / (total || 1));
    if (review) return review;
    await new Promise((resume) => setTimeout(resume, REVIEW_POLL_MS));
  }
}

/** The parts of a request that say which table it is about, and who asks. */
type AtTable = {
  params: { path: { id: string } };
  headers: { Authorization?: string };
};

function table(id: string, token: string | null): Table {
  const at: AtTable = {
    params: { path: { id } },
    headers: token ? { Authorization: `Bearer ${token}` } : {},
  };
  return {
    follow: (listener) => new LiveFeed(id, token, listener),
    room: () => answerTo(api.GET('/api/tables/{id}/room', at)),
    record: () => answerTo(api.GET('/api/tables/{id}/record', { ...at, parseAs: 'text' })),
    hint: () => answerTo(api.GET('/api/tables/{id}/hint', at)),
    move: (version, move) => accepted(api.POST('/api/tables/{id}/moves', { ...at, body: { version, move } })),
    takeBack: (version) => accepted(api.POST('/api/tables/{id}/take-back', { ...at, body: { version } })),
    allowHints: (hints) => accepted(api.POST('/api/tables/{id}/settings', { ...at, body: { hints } })),
    rematch: async () => (await answerTo(api.POST('/api/tables/{id}/rematch', at))).id,
    delete: () => accepted(api.DELETE('/api/tables/{id}', at)),
    company: company(at),
  };
}

function company(at: AtTable): Company {
  const { id } = at.params.path;
  return {
    invitation: () => answerTo(api.GET('/api/tables/{id}/invitation', at)),
    join: (name, seat) => answerTo(api.POST('/api/tables/{id}/join', { ...at, body: { name, seat } })),
    changeSeat: (seat) => accepted(api.POST('/api/tables/{id}/seat', { ...at, body: { seat } })),
    setSeat: (seat, occupant) =>
      accepted(
        api.PUT('/api/tables/{id}/seats/{seat}', {
          ...at,
          params: { path: { id, seat } },
          body: { occupant },
        }),
      ),
    start: (level) => accepted(api.POST('/api/tables/{id}/start', { ...at, body: { level } })),
    leave: () => accepted(api.POST('/api/tables/{id}/leave', at)),
    say: (text) => accepted(api.POST('/api/tables/{id}/chat', { ...at, body: { text } })),
    callStandIn: (seat) =>
      accepted(api.POST('/api/tables/{id}/seats/{seat}/stand-in', { ...at, params: { path: { id, seat } } })),
    reclaim: () => accepted(api.POST('/api/tables/{id}/reclaim', at)),
  };
}
