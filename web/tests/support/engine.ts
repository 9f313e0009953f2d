import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';

export const BUILT = join(import.meta.dirname, '../../src/hosts/device/built');
export const WEIGHTS = join(import.meta.dirname, '../../../crates/bots/src/expert/weights');

/** The device's engine, outside a browser, dealing and playing as `--seed` does. */
export async function seededEngine(seed: number) {
  const glue = await import(pathToFileURL(join(BUILT, 'engine.js')).href);
  glue.initSync({ module: gunzipSync(readFileSync(join(BUILT, 'engine.gzip'))) });
  const engine = new glue.Engine();
  const dealKey = new Uint8Array(new BigUint64Array([BigInt(seed), 0n, 0n, 0n]).buffer);

  return function call(name: string, args: object) {
    const json = engine.call(JSON.stringify({ [name]: args }), Date.now(), dealKey, BigInt(seed), {
      report() {},
    });
    const { Ok: answer, Err: refusal } = JSON.parse(json);
    if (!refusal) return answer[name];
    if (refusal.code !== 'network-missing') throw new Error(refusal.message);
    engine.loadNetwork(refusal.args.name, readFileSync(join(WEIGHTS, `${refusal.args.name}.bin`)));
    return call(name, args);
  };
}

/** The log of a whole match of Treikort in which the owner plays his strongest card, and its record. */
export async function playedMatch(seed: number, rules = {}) {
  const call = await seededEngine(seed);
  const [id, token, seats] = ['table', 'owner', { N: 'human', E: 'regular', S: 'regular' }];
  const log = [call('createTable', { game: 'treikort', rules, name: 'Þóra', seats }).entry];
  call('loadTable', { id, log });
  for (;;) {
    const { version, scene } = call('snapshot', { id, token });
    if (scene.winners) return { log, record: call('record', { id }), call };
    const request = { type: 'move', version, move: scene.legal[0] };
    log.push((call('decideForBot', { id }) ?? call('decide', { id, token, request })).entry);
    call('apply', { id, log: log.slice(-1), tokens: [] });
  }
}

/** IndexedDB in the form of Playwright's `storageState`, with the first entry of each table's log. */
export function databasesWith(firstEntries?: Map<string, object>) {
  if (!firstEntries?.size) return [];
  const records = [...firstEntries].map(([id, value]) => ({ key: [id, 0], value }));
  const store = (name: string, records: object[]) => ({ name, autoIncrement: false, indexes: [], records });
  return [{ name: 'alkort', version: 1, stores: [store('entries', records), store('items', [])] }];
}
