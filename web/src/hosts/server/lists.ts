/** What only a server can say, of several tables at once. Callers ask again and again, so nothing is retried. */
import type { Listing, TableSummary } from '../../engine/types';
import { once } from './requests';

/** The server's limit on one request. */
export const MOST_SUMMARIES = 100;

export const openTables = async (): Promise<Listing[]> =>
  (await once((api) => api.GET('/api/open-tables'))).tables;

export async function summaries(seats: { id: string; token: string }[]): Promise<TableSummary[]> {
  if (!seats.length) return [];
  const tables = seats.map(({ id, token }) => ({ id, token }));
  return (await once((api) => api.POST('/api/summaries', { body: { tables } }))).tables;
}
