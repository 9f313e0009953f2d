/** The server's routes for evenings. Every promise here rejects with a `BackendError`. */
import type { components } from '../api/schema';
import type { Invitation } from '../api/types';
import { once, repeated } from '../backend/requests';

type Schemas = components['schemas'];

export type EveningPad = Schemas['EveningPad'];
export type EveningRequest = Schemas['EveningRequest'];
export type EveningRound = Schemas['EveningRound'];
export type EveningTable = Schemas['EveningTable'];
export type EveningView = Schemas['EveningView'];
export type NewEvening = Schemas['NewEvening'];
export type Standing = Schemas['Standing'];

/** A question that is soon asked again need not be waited for long. */
const POLL_PATIENCE_MS = 6_000;

/** Sent again with the same token, it gives the same evening. */
export const createEvening = async (evening: NewEvening, token: string): Promise<string> =>
  (await repeated((api) => api.POST('/api/evenings', { body: { ...evening, token } }))).id;

/** One evening, as the holder of `token` may use it. */
export class EveningApi {
  readonly #at: { params: { path: { id: string } }; headers: { 'Alkort-Token': string } };

  constructor(id: string, token: string) {
    this.#at = { params: { path: { id } }, headers: { 'Alkort-Token': token } };
  }

  /** Gives nothing if the evening is still at `seq`. */
  look(seq?: number): Promise<EveningView | undefined> {
    const params = { ...this.#at.params, query: { seq } };
    return once((api) => api.GET('/api/evenings/{id}', { ...this.#at, params }), POLL_PATIENCE_MS);
  }

  ask(body: EveningRequest): Promise<EveningView> {
    const send = body.type === 'add-guest' ? once : repeated;
    return send((api) => api.POST('/api/evenings/{id}/requests', { ...this.#at, body }));
  }

  pad(round: number, table: number): Promise<EveningPad> {
    const params = { path: { ...this.#at.params.path, round, table } };
    return repeated((api) =>
      api.GET('/api/evenings/{id}/rounds/{round}/tables/{table}', { ...this.#at, params }),
    );
  }

  invitation(): Promise<Invitation> {
    return repeated((api) => api.GET('/api/evenings/{id}/invitation', this.#at));
  }

  /** As bytes, since reading it as text would drop the mark that tells a spreadsheet its encoding. */
  standings(separator: 'comma' | 'semicolon'): Promise<Blob> {
    const params = { ...this.#at.params, query: { separator } };
    return repeated((api) => api.GET('/api/evenings/{id}/standings.csv', { params, parseAs: 'blob' }));
  }

  async delete(): Promise<void> {
    await once((api) => api.DELETE('/api/evenings/{id}', this.#at));
  }
}
