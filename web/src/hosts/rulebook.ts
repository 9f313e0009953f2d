import { serverBackend, soloBackend } from '.';
import type { Rulebook, Rules } from '../engine/types';
import { isEngineAtHand } from './device/files';
import { hasServer } from './hosting';

/** A guest who looks up a rule asks the server, which spares him the engine's download. */
export async function rulebookOf(rules: Rules): Promise<Rulebook> {
  const onDevice = (): Promise<Rulebook> => soloBackend().rulebook(rules);
  return hasServer && !(await isEngineAtHand()) ? serverBackend.rulebook(rules).catch(onDevice) : onDevice();
}
