import { proxy, type Remote, wrap } from 'comlink';
import { type Args, BackendError } from '../../engine/error';
import type { AnswerOf, ArgsOf, CallName } from '../../engine/types';
import { reloadIfReplaced } from '../replaced';
import { type EngineModule, gzippedEngine, network } from './files';
import type { EngineWorker } from './worker';

type Outcome<Answer> = { Ok: Answer } | { Err: { code: string; message: string; args: Args } };
export type OnProgress = (share: number) => void;

/** One worker's life. */
export class RunningWorker {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url));
  readonly #remote: Remote<EngineWorker> = wrap(this.#worker);
  readonly #stopped = new AbortController();
  readonly #started: Promise<void>;

  constructor(module: EngineModule = 'engine') {
    this.#started = this.#unlessStopped(
      gzippedEngine(module).then((code) => this.#remote.start(module, code)),
    );
    this.#worker.onerror = () => {
      this.stop(new BackendError('not-downloaded'));
      void reloadIfReplaced();
    };
  }

  get hasStopped(): boolean {
    return this.#stopped.signal.aborted;
  }

  /** Calls under way are rejected with `reason`. */
  stop(reason: unknown): void {
    this.#worker.terminate();
    this.#stopped.abort(reason);
  }

  /** Downloads any network that the call turns out to need. */
  async call<Name extends CallName>(
    name: Name,
    callArgs: ArgsOf<Name>,
    silenceMs: number,
    onProgress?: OnProgress,
  ): Promise<AnswerOf<Name>> {
    const json = JSON.stringify({ [name]: callArgs });
    for (;;) {
      const outcome: Outcome<Record<Name, AnswerOf<Name>>> = JSON.parse(
        await this.#send(json, silenceMs, onProgress),
      );
      if ('Ok' in outcome) return outcome.Ok[name];
      const { code, message, args } = outcome.Err;
      if (code !== 'network-missing') throw new BackendError(code, message, args);
      const missing = String(args['name']);
      const fits = await this.#unlessStopped(this.#remote.loadNetwork(missing, await network(missing)));
      if (!fits) throw new BackendError('not-downloaded');
    }
  }

  async #send(call: string, silenceMs: number, onProgress?: OnProgress): Promise<string> {
    let timer: number | undefined;
    const expectSignOfLife = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => this.stop(new BackendError('engine-stopped')), silenceMs);
    };
    const report = (share: number): void => {
      expectSignOfLife();
      onProgress?.(share);
    };
    try {
      await this.#started;
      expectSignOfLife();
      return await this.#unlessStopped(this.#remote.call(call, onProgress && proxy(report)));
    } catch (error) {
      // After a panic the engine's memory cannot be trusted.
      this.stop(error instanceof BackendError ? error : new BackendError('engine-stopped', String(error)));
      throw this.#stopped.signal.reason;
    } finally {
      clearTimeout(timer);
    }
  }

  #unlessStopped<Value>(work: Promise<Value>): Promise<Value> {
    const { signal } = this.#stopped;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abandon = (): void => reject(signal.reason);
      signal.addEventListener('abort', abandon);
      work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abandon));
    });
  }
}
