/** Calls to the engine in a worker, which is started when needed and replaced if it fails. */
import { hasCode } from '../../engine/error';
import type { AnswerOf, ArgsOf, CallName, MainCallName } from '../../engine/types';
import type { EngineModule } from './files';
import { type OnProgress, RunningWorker } from './running-worker';

/** A browser that ends a worker tells nobody, so only silence shows it. A second try may be on a slow phone. */
const FIRST_SILENCE_MS = 8_000;
const SECOND_SILENCE_MS = 60_000;

async function withSecondTry<Answer>(call: (silenceMs: number) => Promise<Answer>): Promise<Answer> {
  try {
    return await call(FIRST_SILENCE_MS);
  } catch (error) {
    if (!hasCode(error, 'engine-stopped')) throw error;
    return call(SECOND_SILENCE_MS);
  }
}

const shared: Partial<Record<EngineModule, RunningWorker>> = {};

const callerOf =
  <Names extends CallName>(module: EngineModule) =>
  <Name extends Names>(name: Name, args: ArgsOf<Name>): Promise<AnswerOf<Name>> =>
    withSecondTry((silenceMs) => {
      if (shared[module]?.hasStopped) shared[module] = undefined;
      return (shared[module] ??= new RunningWorker(module)).call(name, args, silenceMs);
    });

/** A new worker has no tables loaded, so a call about one may be refused with `unknown-table`. */
export const callEngine = callerOf<MainCallName>('engine');
export const callExtras = callerOf<Exclude<CallName, MainCallName>>('extras');

/** For a call that takes seconds. It gets a worker of its own, so no move waits and `signal` can end it. */
export function callEngineApart<Name extends MainCallName>(
  name: Name,
  args: ArgsOf<Name>,
  { onProgress, signal }: { onProgress?: OnProgress; signal?: AbortSignal } = {},
): Promise<AnswerOf<Name>> {
  return withSecondTry(async (silenceMs) => {
    signal?.throwIfAborted();
    const worker = new RunningWorker();
    const stop = (): void => worker.stop(signal?.reason);
    signal?.addEventListener('abort', stop);
    try {
      return await worker.call(name, args, silenceMs, onProgress);
    } finally {
      signal?.removeEventListener('abort', stop);
      stop();
    }
  });
}
