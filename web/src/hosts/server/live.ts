import type { Live } from '../../engine/types';
import type { Feed, Listener } from '../host';
import { byPolling, bySocket, type Transport } from './transports';

/** The server pings every ten seconds, so this much silence means a dead connection. */
const SILENCE_MS = 14_000;
/** How long a new connection may take to speak. A slow link gets longer with each failure. */
const OPENING_MS = 4_000;
/** A socket that is silent for this long may never open or fail, as on iOS 26 over plain HTTP. */
const SOCKET_OPENING_MS = 3_000;
/** Once polling has worked where a socket did not, new connections go straight to it for a while. */
const KEEP_POLLING_MS = 10 * 60_000;
/** In a longer gap the server may have been restored from a backup, and have gone on differently. */
const LONGEST_RESUMED_MS = 30_000;
const LONGEST_RETRY_MS = 4_000;
const FINAL_CODES = ['unknown-table', 'bad-token'];

let pollUntil = 0;

/** A table's live updates, resumed from the last one received whenever the connection breaks. */
export class LiveFeed implements Feed {
  #connection: AbortController | undefined;
  #timer: number | undefined;
  #after: number | null = null;
  #heardAt = 0;
  #resumableUntil = 0;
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
      if (!this.#connection || Date.now() - this.#heardAt > SILENCE_MS * 0.8) this.#open();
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
    if (Date.now() < pollUntil) this.#poll();
    else this.#connect(bySocket, SOCKET_OPENING_MS, () => this.#poll());
  }

  #poll(): void {
    const patienceMs = Math.min(SILENCE_MS, OPENING_MS * (1 + this.#failures));
    this.#connect(byPolling, patienceMs, () => this.#retry());
  }

  /** `otherwise` is for a connection that fails, or takes too long, before it has spoken. */
  #connect(transport: Transport, patienceMs: number, otherwise: () => void): void {
    if (this.#stopped.signal.aborted) return;
    this.#drop();
    this.#connection = new AbortController();
    this.#expectWithin(patienceMs, otherwise);
    let hasSpoken = false;
    const receive = (message: Live): void => {
      const pollingWorks = transport === byPolling && message.type !== 'closed';
      if (pollingWorks && Date.now() >= pollUntil) pollUntil = Date.now() + KEEP_POLLING_MS;
      hasSpoken = true;
      this.#receive(message);
    };
    const fail = (): void => (hasSpoken ? this.#retry() : otherwise());
    const { table, token } = this;
    if (Date.now() > this.#resumableUntil) this.#after = null;
    transport({ table, token, after: () => this.#after, receive, fail }, this.#connection.signal);
  }

  #receive(message: Live): void {
    if (message.type === 'closed') {
      if (!FINAL_CODES.includes(message.code)) return this.#retry();
      this.close();
      return this.listener.ended(message.code);
    }
    this.#failures = 0;
    this.#resumableUntil = Date.now() + LONGEST_RESUMED_MS;
    this.#expectWithin(SILENCE_MS, () => this.#retry());
    this.listener.connected(true);
    if (message.type === 'ping') return;
    this.#after = message.seq;
    this.listener.update(message);
  }

  #expectWithin(ms: number, otherwise: () => void): void {
    this.#heardAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(otherwise, ms);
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
    this.#connection?.abort();
    this.#connection = undefined;
  }
}
