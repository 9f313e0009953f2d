/** Hosts one table on this device: stores its changes, tells its listeners and lets its bots move. */
import { type Entry, Log, watchLog } from '../../device/logs';
import type { Feed, Listener, Update } from '../backend';
import { BackendError, hasCode } from '../error';
import type { AnswerOf, ArgsOf, Changed, PlayerRequest, TableCall } from './calls';
import { engine } from './engine';

const RETRY_MS = 2_000;
const FINAL_CODES = ['unknown-table', 'damaged-match'];

const tables = new Map<string, SoloTable>();

export class SoloTable {
  /** One for each table, so that its work is done in order. */
  static of(id: string): SoloTable {
    const table = tables.get(id) ?? new SoloTable(id);
    tables.set(id, table);
    return table;
  }

  readonly #log: Log;
  readonly #listeners = new Set<Listener>();
  #lastWork: Promise<unknown> = Promise.resolve();

  private constructor(private readonly id: string) {
    this.#log = new Log(id);
  }

  begin(first: Entry): Promise<unknown> {
    return this.#inTurn(() => this.#log.append(first));
  }

  follow(listener: Listener): Feed {
    const closed = new AbortController();
    const keepTrying = (work: () => Promise<void>): void => this.#keepTrying(work, listener, closed.signal);
    const resync = (): void =>
      keepTrying(async () => {
        await this.#catchUp();
        const snapshot = await this.#call('snapshot', {});
        if (closed.signal.aborted) return;
        this.#listeners.add(listener);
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
        this.#inTurn(() => this.#releaseIfUnused()).catch(() => undefined);
      },
    };
  }

  read<Name extends 'snapshot' | 'view' | 'record' | 'openHand' | 'hint' | 'rematch'>(
    name: Name,
    args: Omit<ArgsOf<Name>, 'id'>,
  ): Promise<AnswerOf<Name>> {
    return this.#inTurn(async () => {
      await this.#catchUp();
      return this.#call(name, args);
    });
  }

  async ask(request: PlayerRequest): Promise<void> {
    await this.#inTurn(async () => {
      do await this.#catchUp();
      while (!(await this.#storeAndShow(await this.#call('ask', { request }))));
    });
    // The bots' moves are no part of the answer, and the listeners hear of their failures.
    for (const listener of this.#listeners) this.#keepTrying(async () => undefined, listener);
  }

  delete(): Promise<void> {
    return this.#inTurn(() => this.#log.delete());
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#lastWork.then(work);
    this.#lastWork = result.catch(() => undefined);
    return result;
  }

  /** Does `work` and then any bots' moves. A file that has yet to be downloaded is like a lost connection. */
  #keepTrying(work: () => Promise<void>, listener: Listener, closed?: AbortSignal): void {
    const isWanted = (): boolean => (closed ? !closed.aborted : this.#listeners.has(listener));
    this.#inTurn(async () => {
      if (!isWanted()) return;
      await work();
      await this.#moveBots();
      if (isWanted()) listener.connected(true);
    }).catch((error: unknown) => {
      if (!isWanted()) return;
      if (error instanceof BackendError && FINAL_CODES.includes(error.code))
        return listener.ended(error.code);
      listener.connected(false);
      setTimeout(() => this.#keepTrying(work, listener, closed), RETRY_MS);
    });
  }

  async #moveBots(): Promise<void> {
    while (this.#listeners.size) {
      const changed = await this.#call('moveBot', {});
      if (!changed) return;
      if (!(await this.#storeAndShow(changed))) await this.#catchUp();
    }
  }

  /** False if another tab took that place in the log first. */
  async #storeAndShow(changed: Changed | null): Promise<boolean> {
    if (!changed) return true;
    const isAppended = await this.#log.append(changed.entry);
    // Otherwise the engine holds a change that never happened.
    if (isAppended) this.#show(changed.messages);
    else await this.#load();
    return isAppended;
  }

  #show(updates: Update[]): void {
    for (const update of updates) this.#listeners.forEach((listener) => listener.update(update));
  }

  /** Takes in what is stored and not yet known here, such as another tab's moves. */
  async #catchUp(): Promise<void> {
    const wasUnread = !this.#log.entries.length;
    const log = await this.#log.readNew();
    if (!log) throw new BackendError('unknown-table');
    if (wasUnread) await this.#load([...this.#log.entries, ...log]);
    else if (log.length) this.#show(await this.#call('catchUp', { log }));
    this.#log.accept(log);
  }

  async #load(log = this.#log.entries): Promise<void> {
    await engine.table('loadTable', { id: this.id, log }).catch((error: unknown) => {
      throw hasCode(error, 'internal', 'malformed', 'bad-seats') ? new BackendError('damaged-match') : error;
    });
  }

  async #call<Name extends TableCall>(name: Name, args: Omit<ArgsOf<Name>, 'id'>): Promise<AnswerOf<Name>> {
    // A new worker lacks the table, and the worker may be replaced again just after it has loaded it.
    for (;;) {
      try {
        return await engine.table(name, { ...args, id: this.id } as ArgsOf<Name>);
      } catch (error) {
        if (!hasCode(error, 'unknown-table')) throw error;
      }
      await this.#load();
    }
  }

  async #releaseIfUnused(): Promise<void> {
    if (this.#listeners.size) return;
    this.#log.forgetIfSaved();
    await engine.table('closeTable', { id: this.id });
  }
}
