/** What the screens of a card evening ask of whoever keeps it. Every promise rejects with a `BackendError`. */
import type { components } from '../engine/schema';

type Schemas = components['schemas'];

export type EveningBrief = Schemas['EveningBrief'];
export type EveningPad = Schemas['EveningPad'];
export type EveningRequest = Schemas['EveningRequest'];
export type EveningRound = Schemas['EveningRound'];
export type EveningTable = Schemas['EveningTable'];
export type EveningView = Schemas['EveningView'];
export type NewEvening = Schemas['NewEvening'];
export type Standing = Schemas['Standing'];
export type Separator = 'comma' | 'semicolon';

/** One evening, as the holder of one token may use it. */
export interface EveningHost {
  /** It may give nothing if the evening is still at `seq`. */
  brief(seq?: number): Promise<EveningBrief | undefined>;
  /** With the `history`, the organiser gets the earlier rounds too. */
  view(history?: boolean): Promise<EveningView>;
  ask(request: EveningRequest): Promise<EveningView>;
  pad(round: number, table: number): Promise<EveningPad>;
  standings(separator: Separator): Promise<Blob>;
  delete(): Promise<void>;
}
