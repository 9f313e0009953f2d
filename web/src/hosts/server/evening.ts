/** The server's routes for evenings. */
import type { Invitation } from '../../engine/types';
import type { EveningHost, EveningView, NewEvening } from '../evening-host';
import { once, repeated } from './requests';

/** A question that is soon asked again need not be waited for long. */
const POLL_PATIENCE_MS = 6_000;

/** Sent again with the same token, it gives the same evening. */
export const createServerEvening = async (evening: NewEvening, token: string): Promise<string> =>
  (await repeated((api) => api.POST('/api/evenings', { body: { ...evening, token } }))).id;

export const eveningInvitation = (id: string): Promise<Invitation> =>
  repeated((api) => api.GET('/api/evenings/{id}/invitation', { params: { path: { id } } }));

export function serverEvening(id: string, token: string): EveningHost {
  const [path, headers] = [{ id }, { 'Alkort-Token': token }];
  const at = <Query>(query: Query) => ({ params: { path, query }, headers });
  return {
    brief: (seq) => once((api) => api.GET('/api/evenings/{id}/brief', at({ seq })), POLL_PATIENCE_MS),
    // Without a `seq` there is always an answer.
    view: (history = false) =>
      once((api) => api.GET('/api/evenings/{id}', at({ history }))) as Promise<EveningView>,
    ask: (body) =>
      repeated((api) => api.POST('/api/evenings/{id}/requests', { ...at({ history: false }), body })),
    pad: (round, table) =>
      repeated((api) =>
        api.GET('/api/evenings/{id}/rounds/{round}/tables/{table}', {
          params: { path: { id, round, table } },
          headers,
        }),
      ),
    // As bytes, since reading it as text would drop the mark that tells a spreadsheet its encoding.
    standings: (separator) =>
      repeated((api) =>
        api.GET('/api/evenings/{id}/standings.csv', { ...at({ separator }), parseAs: 'blob' }),
      ),
    async delete() {
      await once((api) => api.DELETE('/api/evenings/{id}', { params: { path }, headers }));
    },
  };
}
