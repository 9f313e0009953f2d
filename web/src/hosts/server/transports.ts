/** The two ways in which a table's live updates can travel. Each carries the same messages. */
import type { components } from '../../engine/schema';
import type { Live } from '../../engine/types';

export interface Receiver {
  table: string;
  token: string | null;
  /** The last `seq` received. */
  after(): number | null;
  receive(message: Live): void;
  /** The connection broke, or could not be made. */
  fail(): void;
}

/** Nothing more reaches the receiver once `signal` is aborted. */
export type Transport = (receiver: Receiver, signal: AbortSignal) => void;

const addressOf = (table: string): URL => new URL(`api/tables/${table}/live`, location.href);

export const bySocket: Transport = ({ table, token, after, receive, fail }, signal) => {
  const url = addressOf(table);
  url.protocol = url.protocol.replace('http', 'ws');
  const socket = new WebSocket(url);
  socket.onopen = () => socket.send(JSON.stringify({ token, after: after() }));
  socket.onmessage = ({ data }: MessageEvent<string>) => receive(JSON.parse(data));
  socket.onclose = fail;
  signal.addEventListener('abort', () => {
    socket.onmessage = socket.onclose = null;
    socket.close();
  });
};

type Answer = components['schemas']['Polled'] | components['schemas']['ErrorBody'];

export const byPolling: Transport = async ({ table, token, after, receive, fail }, signal) => {
  const headers = { 'Content-Type': 'application/json', ...(token && { 'Alkort-Token': token }) };
  let mark: string | null = null;
  while (!signal.aborted) {
    const body: string = JSON.stringify({ after: after(), mark });
    const answer: Answer | null = await fetch(addressOf(table), { method: 'POST', headers, body, signal })
      .then((response) => response.json())
      .catch(() => null);
    if (signal.aborted) return;
    if (!answer) return fail();
    if (!('messages' in answer)) return receive({ type: 'closed', ...answer.error });
    for (const message of answer.messages) if (!signal.aborted) receive(message);
    mark = answer.mark;
  }
};
