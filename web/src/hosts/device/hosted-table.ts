/** Hosts one table on this device: stores its changes, then applies them, and tells each listener. */
import { BackendError, hasCode } from '../../engine/error';
import type { AnswerOf, ArgsOf, Entry, Room, TableRequest, ToStore } from '../../engine/types';
import { Log, watchLog } from '../../store/logs';
import type { Feed, Listener } from '../host';
import { callEngine } from './engine';
import { Queue } from './queue';

type Question = 'snapshot' | 'room' | 'record' | 'openHand' | 'hint' | 'judge' | 'rematch';
type TableCall = Question | 'decide' | 'decideForBot';

const RETRY_MS = 2_000;
const FINAL_CODES = ['unknown-table', 'damaged-match'];

const tables = new Map<string, HostedTable>();

export class HostedTable {
  /** One for each table, so that its work is done in order. */
  static of(id: string): HostedTable {
    const table = tables.get(id) ?? new HostedTable(id);
    tables.set(id, table);
    return table;
  }

  readonly #log: Log;
  /** Each with the token whose view it gets. */
  readonly #listeners = new Map<Listener, string>();
  readonly #queue = new Queue();

  private constructor(private readonly id: string) {
    this.#log = new Log(id);
  }

  /** It does nothing if the table has begun already. */
  begin(first: ToStore): Promise<unknown> {
    return this.#queue.add(async () => this.#log.entries.length || this.#log.append(first));
  }

  follow(token: string, listener: Listener): Feed {
    const closed = new AbortController();
    const keepTrying = (work: () => Promise<void>): void => this.#keepTrying(work, listener, closed.signal);
    const resync = (): void =>
      keepTrying(async () => {
        await this.#catchUp();
        const snapshot = await this.#call('snapshot', { token });
        if (closed.signal.aborted) return;
        this.#listeners.set(listener, token);
        listener.connected(true);
        listener.update(snapshot);
      });
    watchLog(this.id, () => keepTrying(() => this.#catchUp()), closed.signal);
    resync();
    return {
      resync,
      close: () => {
        closed.abort();
        this.#listeners.delete(listener);
        this.#releaseIfUnused();
      },
    };
  }

  read<Name extends Question>(name: Name, args: Omit<ArgsOf<Name>, 'id'>): Promise<AnswerOf<Name>> {
    return this.#queue
      .add(async () => {
        await this.#catchUp();
        return this.#call(name, args);
      })
      .finally(() => this.#releaseIfUnused());
  }

  async ask(token: string, request: TableRequest): Promise<Room> {
    const room = await this.#queue.add(async () => {
      do await this.#catchUp();
      while (!(await this.#storeAndApply(await this.#call('decide', { token, request }))));
      return this.#call('room', { token });
    });
    // The bots' moves are no part of the answer, and the listeners hear of their failures.
    for (const listener of this.#listeners.keys()) this.#keepTrying(async () => undefined, listener);
    return room;
  }

  delete(): Promise<void> {
    return this.#queue.add(() => this.#log.delete());
  }

  /** Does `work` and then any bots' moves. A file that has yet to be downloaded is like a lost connection. */
  #keepTrying(work: () => Promise<void>, listener: Listener, closed?: AbortSignal): void {
    const isWanted = (): boolean => (closed ? !closed.aborted : this.#listeners.has(listener));
    this.#queue
      .add(async () => {
        if (!isWanted()) return;
        await work();
        await this.#moveBots();
        if (isWanted()) listener.connected(true);
      })
      .catch((error: unknown) => {
        if (!isWanted()) return;
        if (error instanceof BackendError && FINAL_CODES.includes(error.code))
          return listener.ended(error.code);
        listener.connected(false);
        setTimeout(() => this.#keepTrying(work, listener, closed), RETRY_MS);
      });
  }

  async #moveBots(): Promise<void> {
    while (this.#listeners.size) {
      const move = await this.#call('decideForBot', {});
      if (!move) return;
      if (!(await this.#storeAndApply(move))) await this.#catchUp();
    }
  }

  /** False if another tab took that place in the log first. */
  async #storeAndApply(decided: ToStore | null): Promise<boolean> {
    if (!decided) return true;
    const before = [...this.#log.entries];
    const isStored = await this.#log.append(decided);
    if (isStored) await this.#apply(before, [decided.entry]);
    return isStored;
  }

  /** Takes in what is stored and not yet known here, such as another tab's moves. */
  async #catchUp(): Promise<void> {
    const before = this.#log.entries;
    const log = await this.#log.readNew();
    if (!log) throw new BackendError('unknown-table');
    if (!before.length) await callEngine('loadTable', { id: this.id, log });
    else if (log.length) await this.#apply(before, log);
    this.#log.accept(log);
  }

  async #apply(before: Entry[], log: Entry[]): Promise<void> {
    const [listeners, tokens] = [[...this.#listeners.keys()], [...this.#listeners.values()]];
    const messages = await this.#whenLoaded(before, () => callEngine('apply', { id: this.id, log, tokens }));
    for (const [index, listener] of listeners.entries()) {
      for (const message of messages[index] ?? [])
        if (this.#listeners.has(listener)) listener.update(message);
    }
  }

  #call<Name extends TableCall>(name: Name, args: Omit<ArgsOf<Name>, 'id'>): Promise<AnswerOf<Name>> {
    return this.#whenLoaded(this.#log.entries, () =>
      callEngine(name, { ...args, id: this.id } as ArgsOf<Name>),
    );
  }

  /** A new worker lacks the table, and the worker may be replaced again just after it has loaded it. */
  async #whenLoaded<Answer>(log: Entry[], call: () => Promise<Answer>): Promise<Answer> {
    for (;;) {
      try {
        return await call();
      } catch (error) {
        if (!hasCode(error, 'unknown-table')) throw error;
      }
      await callEngine('loadTable', { id: this.id, log });
    }
  }

  #releaseIfUnused(): void {
    this.#queue
      .add(async () => {
        if (this.#listeners.size) return;
        this.#log.forgetIfSaved();
        await callEngine('closeTable', { id: this.id });
      })
      .catch(() => undefined);
  }
}
