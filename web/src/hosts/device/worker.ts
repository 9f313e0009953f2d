/** Runs the engine off the page's thread. It keeps nothing that the page cannot give it again. */
import { expose } from 'comlink';
import instantiateEngine, { Engine } from './built/engine';
import instantiateExtras, { Engine as Extras } from './built/extras/engine';
import type { EngineModule } from './files';

const DEAL_KEY_BYTES = 32;

let engine: Pick<Engine, 'call' | 'loadNetwork'>;

const worker = {
  async start(module: EngineModule, gzipped: ArrayBuffer): Promise<void> {
    const code = new Response(gzipped).body?.pipeThrough(new DecompressionStream('gzip'));
    const instantiate = module === 'engine' ? instantiateEngine : instantiateExtras;
    await instantiate({ module_or_path: await new Response(code).arrayBuffer() });
    engine = module === 'engine' ? new Engine() : new Extras();
  },

  call(call: string, report?: (share: number) => void): string {
    const dealKey = crypto.getRandomValues(new Uint8Array(DEAL_KEY_BYTES));
    const [botSeed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    return engine.call(call, Date.now(), dealKey, botSeed, { report: (share) => report?.(share) });
  },

  loadNetwork: (name: string, bytes: ArrayBuffer): boolean => engine.loadNetwork(name, new Uint8Array(bytes)),
};

export type EngineWorker = typeof worker;

expose(worker);
