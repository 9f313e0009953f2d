/** Score pads on this device. */
import type { KeptPad } from '../../../engine/types';
import { askToKeepStorage } from '../../../store/database';
import { randomId } from '../../../store/ids';
import { items, setItem, updateItem } from '../../../store/items';

export type Players = Pick<KeptPad, 'names' | 'first_dealer' | 'rules'>;

/** Gives the id of a new pad with no hands. */
export async function beginPad({ rules, names, first_dealer }: Players): Promise<string> {
  const [id, at] = [randomId(), Date.now()];
  askToKeepStorage();
  const pad = { rules: { game: rules.game, rules: rules.rules }, names, first_dealer, hands: [] };
  await setItem('pads', id, { ...pad, at, changes: [at] });
  return id;
}

/** False if another tab has deleted the pad, or changed it since `revision`. Its date is that of its last hand. */
export async function changePad(id: string, fields: Partial<KeptPad>, revision: number): Promise<boolean> {
  let isChanged = false;
  await updateItem('pads', id, (pad) => {
    isChanged = pad?.changes.length === revision;
    if (!pad || !isChanged) return pad;
    const now = Math.max(Date.now(), (pad.changes.at(-1) ?? 0) + 1);
    const isNewHand = (fields.hands?.length ?? 0) > pad.hands.length;
    return { ...pad, ...fields, at: isNewHand ? now : pad.at, changes: [...pad.changes, now] };
  });
  return isChanged;
}

/** Newest first. */
export const storedPads = (): (KeptPad & { id: string })[] =>
  items('pads')
    .map(([id, pad]) => ({ ...pad, id }))
    .sort((one, other) => other.at - one.at);
