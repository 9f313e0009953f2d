import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const BUILT = join(import.meta.dirname, '../../src/backend/device/built');
export const WEIGHTS = join(import.meta.dirname, '../../../crates/bots/src/expert/weights');

/** One build of the device's engine, outside a browser, dealing and playing as `--seed` does. */
export async function seededEngine(variant: string, seed: number) {
  // The query gives each variant a module of its own.
  const glue = await import(`${pathToFileURL(join(BUILT, 'engine.js'))}?${variant}`);
  glue.initSync({ module: readFileSync(join(BUILT, `engine-${variant}.wasm`)) });
  const engine = new glue.Engine();
  const dealKey = new Uint8Array(new BigUint64Array([BigInt(seed), 0n, 0n, 0n]).buffer);

  return function call(name: string, args: object) {
    const json = engine.call(
      name === 'review' ? 'coach' : 'table',
      JSON.stringify({ [name]: args }),
      Date.now(),
      dealKey,
      BigInt(seed),
      { report() {} },
    );
    const { answer, refusal } = JSON.parse(json);
    if (!refusal) return answer;
    if (refusal.code !== 'network-missing') throw new Error(refusal.message);
    engine.loadNetwork(refusal.args.name, readFileSync(join(WEIGHTS, `${refusal.args.name}.bin`)));
    return call(name, args);
  };
}

/** IndexedDB in the form of Playwright's `storageState`, with the first entry of each table's log. */
export function databasesWith(firstEntries?: Map<string, object>) {
  if (!firstEntries?.size) return [];
  const records = [...firstEntries].map(([id, value]) => ({ key: [id, 0], value }));
  const store = (name: string, records: object[]) => ({ name, autoIncrement: false, indexes: [], records });
  return [{ name: 'alkort', version: 1, stores: [store('entries', records), store('items', [])] }];
}
