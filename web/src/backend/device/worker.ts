/** Runs the engine off the page's thread. It keeps nothing that the page cannot give it again. */
import { expose } from 'comlink';
import instantiate, { Engine } from './built/engine';
import type { Part } from './calls';

const DEAL_KEY_BYTES = 32;

let engine: Engine;

const worker = {
  async start(code: ArrayBuffer): Promise<void> {
    await instantiate({ module_or_path: code });
    engine = new Engine();
  },

  call(part: Part, call: string, report?: (share: number) => void): string {
    const dealKey = crypto.getRandomValues(new Uint8Array(DEAL_KEY_BYTES));
    const [botSeed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    return engine.call(part, call, Date.now(), dealKey, botSeed, { report: (share) => report?.(share) });
  },

  loadNetwork: (name: string, bytes: ArrayBuffer): boolean => engine.loadNetwork(name, new Uint8Array(bytes)),
};

export type EngineWorker = typeof worker;

expose(worker);
