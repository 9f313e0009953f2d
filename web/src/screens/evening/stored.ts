/** The evenings that this device has been to. */
import type { EveningBrief } from '../../hosts/evening-host';
import { edit, item, items, setItem, store, updateItem } from '../../store/items';
import { withFirst } from '../../store/matches';

/** The first is the one in use: the guest's once he has joined, and the organiser's on her device. */
export const tokensAt = (id: string): string[] => item('evenings', id)?.tokens ?? [];

export const useToken = (id: string, token: string): Promise<unknown> =>
  updateItem('evenings', id, (kept) => ({
    tokens: withFirst(token, kept?.tokens),
    joined: kept?.joined ?? null,
  }));

/** Lists the evening, once the device has a part in it. */
export const noteJoined = (id: string, title: string): Promise<unknown> =>
  updateItem('evenings', id, (kept) => kept && { ...kept, joined: kept.joined ?? { at: Date.now(), title } });

export const hasPart = (brief: EveningBrief): boolean => brief.organiser || brief.you !== null;

/** Keeps what the device must remember of an evening in which it has a part. */
export async function noteBrief(id: string, { plan, you }: EveningBrief): Promise<void> {
  if (!item('evenings', id)?.joined) await noteJoined(id, plan.title);
  if (you?.situation === 'left' && item('moved_to', id)) await forgetMove(id);
}

/** The device will go to its table by itself again. */
export const forgetMove = (id: string): Promise<unknown> => setItem('moved_to', id, undefined);

export const forgetEvening = (id: string): Promise<unknown> =>
  store(
    edit('evenings', id, () => undefined),
    edit('moved_to', id, () => undefined),
    edit('attending', id, () => undefined),
  );

/** Its tokens stay, since a server that is restored from a backup may have it again. */
export const unlistEvening = (id: string): Promise<unknown> =>
  updateItem('evenings', id, (kept) => kept && { ...kept, joined: null });

/** Newest first. */
export const joinedEvenings = (): { id: string; title: string; at: number }[] =>
  items('evenings')
    .flatMap(([id, { joined }]) => (joined ? [{ id, ...joined }] : []))
    .sort((one, other) => other.at - one.at);
