/** Calls to the engine in a worker, which is started when needed and replaced if it fails. */
import { proxy, type Remote, wrap } from 'comlink';
import { isEverythingFetched } from '../../app/downloads';
import { type Args, BackendError, hasCode } from '../error';
import type { AnswerOf, ArgsOf, CoachCall, Part, TableCall } from './calls';
import { network, starterEngine, wholeEngine } from './files';
import type { EngineWorker } from './worker';

/** A browser that ends a worker tells nobody, so only silence shows it. A second try may be on a slow phone. */
const FIRST_SILENCE_MS = 8_000;
const SECOND_SILENCE_MS = 60_000;

type Outcome<Answer> = { answer: Answer } | { refusal: { code: string; message: string; args: Args } };
type OnProgress = (share: number) => void;

/** One worker's life. */
class RunningWorker {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url));
  readonly #remote: Remote<EngineWorker> = wrap(this.#worker);
  readonly #stopped = new AbortController();
  readonly #started: Promise<void>;

  constructor(readonly isWhole: boolean) {
    const code = isWhole ? wholeEngine() : starterEngine();
    this.#started = this.#unlessStopped(code.then((code) => this.#remote.start(code)));
    this.#worker.onerror = () => this.stop(new BackendError('not-downloaded'));
  }

  get hasStopped(): boolean {
    return this.#stopped.signal.aborted;
  }

  /** Calls under way are rejected with `reason`. */
  stop(reason: unknown): void {
    this.#worker.terminate();
    this.#stopped.abort(reason);
  }

  async call(part: Part, call: string, silenceMs: number, onProgress?: OnProgress): Promise<string> {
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
      return await this.#unlessStopped(this.#remote.call(part, call, onProgress && proxy(report)));
    } catch (error) {
      // After a panic the engine's memory cannot be trusted.
      this.stop(error instanceof BackendError ? error : new BackendError('engine-stopped', String(error)));
      throw this.#stopped.signal.reason;
    } finally {
      clearTimeout(timer);
    }
  }

  async loadNetwork(name: string, bytes: ArrayBuffer): Promise<void> {
    await this.#started;
    const fits = await this.#unlessStopped(this.#remote.loadNetwork(name, bytes));
    if (!fits) throw new BackendError('not-downloaded');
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

export class Engine {
  #running: RunningWorker | undefined;
  #needsWhole = false;

  /** A new worker has no tables loaded, so a call about one may be refused with `unknown-table`. */
  table<Name extends TableCall>(name: Name, args: ArgsOf<Name>): Promise<AnswerOf<Name>> {
    return this.#call('table', JSON.stringify({ [name]: args }));
  }

  async coach<Name extends CoachCall>(
    name: Name,
    args: ArgsOf<Name>,
    onProgress?: OnProgress,
  ): Promise<AnswerOf<Name>> {
    await this.#moveToWhole();
    return this.#call('coach', JSON.stringify({ [name]: args }), onProgress);
  }

  /** Ends whatever is under way, which is rejected with `reason`. A later call starts a new worker. */
  stop(reason: unknown): void {
    this.#running?.stop(reason);
  }

  /** The starter plays on until the whole engine has arrived, in case that never does. */
  async #moveToWhole(): Promise<void> {
    await wholeEngine();
    this.#needsWhole = true;
    if (!this.#running?.isWhole) this.stop(new BackendError('engine-stopped'));
  }

  async #call<Answer>(part: Part, call: string, onProgress?: OnProgress): Promise<Answer> {
    try {
      return await this.#callOnce(part, call, FIRST_SILENCE_MS, onProgress);
    } catch (error) {
      if (!hasCode(error, 'engine-stopped')) throw error;
      return this.#callOnce(part, call, SECOND_SILENCE_MS, onProgress);
    }
  }

  async #callOnce<Answer>(
    part: Part,
    call: string,
    silenceMs: number,
    onProgress?: OnProgress,
  ): Promise<Answer> {
    for (;;) {
      const outcome: Outcome<Answer> = JSON.parse(
        await this.#worker().call(part, call, silenceMs, onProgress),
      );
      if ('answer' in outcome) return outcome.answer;
      const { code, message, args } = outcome.refusal;
      if (code !== 'network-missing') throw new BackendError(code, message, args);
      const name = String(args['name']);
      const [bytes] = await Promise.all([network(name), this.#moveToWhole()]);
      await this.#worker().loadNetwork(name, bytes);
    }
  }

  #worker(): RunningWorker {
    // Only the whole engine is kept for offline use.
    const isWhole = this.#needsWhole || isEverythingFetched();
    if (!this.#running || this.#running.hasStopped) this.#running = new RunningWorker(isWhole);
    return this.#running;
  }
}

/** For everything that answers at once. A review takes seconds, and gets an engine of its own. */
export const engine = new Engine();
