import type { Live } from '../api/types';
import type { Feed, Listener } from './backend';

/** The server pings every ten seconds, so this much silence means a dead connection. */
const SILENCE_MS = 14_000;
/** How long a new connection may take to speak. A slow link gets longer with each failure. */
const OPENING_MS = 4_000;
const LONGEST_RETRY_MS = 4_000;
const FINAL_CODES = ['unknown-table', 'bad-token'];

/** A table's live updates, resumed from the last one received whenever the connection breaks. */
export class LiveFeed implements Feed {
  #socket: WebSocket | undefined;
  #timer: number | undefined;
  #after: number | null = null;
  #heardAt = 0;
  #failures = 0;
  readonly #stopped = new AbortController();

  constructor(
    private readonly table: string,
    private readonly token: string | null,
    private readonly listener: Listener,
  ) {
    const { signal } = this.#stopped;
    // Timers stop while a phone sleeps, so check the clock on waking.
    const wake = (): void => {
      if (!this.#socket || Date.now() - this.#heardAt > SILENCE_MS * 0.8) this.#open();
    };
    document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal });
    addEventListener('online', wake, { signal });
    addEventListener('offline', () => this.#retry(), { signal });
    this.#open();
  }

  resync(): void {
    this.#open();
  }

  close(): void {
    this.#stopped.abort();
    this.#drop();
  }

  #open(): void {
    if (this.#stopped.signal.aborted) return;
    this.#drop();
    const url = new URL(`api/tables/${this.table}/live`, location.href);
    url.protocol = url.protocol.replace('http', 'ws');
    const socket = (this.#socket = new WebSocket(url));
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token, after: this.#after }));
    socket.onmessage = ({ data }: MessageEvent<string>) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#retry();
    this.#expectWithin(Math.min(SILENCE_MS, OPENING_MS * (1 + this.#failures)));
  }

  #receive(message: Live): void {
    if (message.type === 'closed') {
      if (!FINAL_CODES.includes(message.code)) return this.#retry();
      this.close();
      return this.listener.ended(message.code);
    }
    this.#failures = 0;
    this.#expectWithin(SILENCE_MS);
    this.listener.connected(true);
    if (message.type === 'ping') return;
    this.#after = message.seq;
    this.listener.update(message);
  }

  #expectWithin(ms: number): void {
    this.#heardAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), ms);
  }

  #retry(): void {
    this.#drop();
    this.listener.connected(false);
    // The jitter keeps a restarted server from being met by everyone at once.
    const delay = Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#open(), delay);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
