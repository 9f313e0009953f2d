/** How a request is put to the server: how long it may take, and whether it is tried again. */
import createClient, { type Client } from 'openapi-fetch';
import type { components, paths } from '../../engine/schema';
import { BackendError, hasCode } from '../../engine/error';

const PATIENCE_MS = 15_000;
/** A request that hangs is soon given up for a new one, while a slow link gets longer with each try. */
const EARLY_PATIENCE_MS = [4_000, 8_000];
const RETRY_PAUSE_MS = 500;
const PASSING_FAULTS = ['offline', 'timeout', 'database-unavailable', 'shutting-down'];

type Success<Answer> = { data: Answer; error?: never; response: Response };
type Refusal = { data?: never; error: components['schemas']['ErrorBody']; response: Response };
type Request<Answer> = (api: Client<paths>) => Promise<Success<Answer> | Refusal>;

const succeeded = <Answer>(outcome: Success<Answer> | Refusal): outcome is Success<Answer> =>
  outcome.response.ok;

export const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** For a request that would do harm if it arrived twice. */
export async function once<Answer>(request: Request<Answer>, patienceMs = PATIENCE_MS): Promise<Answer> {
  const api = createClient<paths>({
    baseUrl: '.',
    fetch: (prepared) => fetch(prepared, { signal: AbortSignal.timeout(patienceMs) }),
  });
  const outcome = await request(api).catch(() => null);
  if (outcome && succeeded(outcome)) return outcome.data;
  // A proxy in front of a stopped server answers with a page of its own, which has no `error`.
  const refusal = outcome?.error?.error;
  throw refusal ? new BackendError(refusal.code, refusal.message, refusal.args) : new BackendError('offline');
}

/** For a request that changes nothing, or that has the same effect however often it arrives. */
export async function repeated<Answer>(request: Request<Answer>): Promise<Answer> {
  for (const patienceMs of EARLY_PATIENCE_MS) {
    try {
      return await once(request, patienceMs);
    } catch (error) {
      if (!hasCode(error, ...PASSING_FAULTS)) throw error;
    }
    await pause(RETRY_PAUSE_MS);
  }
  return once(request);
}
