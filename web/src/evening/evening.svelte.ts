import type { Seat } from '../api/types';
import { serverBackend } from '../backend';
import { hasCode } from '../backend/error';
import { remember } from '../device/matches';
import { t } from '../i18n';
import { attempt } from '../ui/attempt.svelte';
import {
  EveningApi,
  type EveningRequest,
  type EveningRound,
  type EveningTable,
  type EveningView,
} from './api';
import { storedEvening, storeEvening, tokenAt } from './stored';

/** At this pace 200 phones in one hall stay within the server's limit for an address. */
const POLL_MS = 2_000;

/** One evening as this browser knows it. */
export class Evening {
  view: EveningView | null = $state.raw(null);
  isConnected = $state(true);
  isGone = $state(false);

  readonly token: string;
  readonly api: EveningApi;
  /** How many views have been shown. A poll that another has overtaken is dropped. */
  #shown = 0;

  constructor(readonly id: string) {
    this.token = tokenAt(id);
    this.api = new EveningApi(id, this.token);
  }

  get title(): string {
    return this.view?.plan.title || t('evening');
  }

  /** The latest. */
  get round(): EveningRound | undefined {
    return this.view?.rounds.at(-1);
  }

  /** Where this device's guest sits in the latest round. */
  get ownTable(): EveningTable | undefined {
    const you = this.view?.you ?? null;
    return you === null
      ? undefined
      : this.round?.tables.find(({ seats }) => seats.some(({ guest }) => guest === you));
  }

  /** The id of the table on phones at which this device's guest should be now. */
  get dueAt(): string | null {
    const { view, round, ownTable } = this;
    const isPresent = view && view.you !== null && view.guests[view.you]?.present;
    return isPresent && round?.phase === 'playing' && ownTable?.finished === false ? ownTable.id : null;
  }

  guestName(guest: number): string {
    return this.view?.guests[guest]?.name ?? '';
  }

  nameAt({ seats }: Pick<EveningTable, 'seats'>, seat: Seat): string {
    const guest = seats.find((each) => each.seat === seat)?.guest ?? null;
    return guest === null ? t('evening-bot') : this.guestName(guest);
  }

  /** Keeps the view fresh while the page is seen, until the returned function is called. */
  follow(): () => void {
    const stopped = new AbortController();
    let timer: number | undefined;
    const poll = async (): Promise<void> => {
      clearTimeout(timer);
      if (!document.hidden || !this.view) await this.#look();
      clearTimeout(timer);
      if (!stopped.signal.aborted) timer = setTimeout(poll, POLL_MS);
    };
    document.addEventListener('visibilitychange', poll, { signal: stopped.signal });
    void poll();
    return () => {
      stopped.abort();
      clearTimeout(timer);
    };
  }

  async #look(): Promise<void> {
    const shown = this.#shown;
    try {
      const view = await this.api.look(this.view?.seq);
      if (view && shown === this.#shown) this.#show(view);
      [this.isConnected, this.isGone] = [true, false];
    } catch (error) {
      if (hasCode(error, 'unknown-evening')) this.isGone = true;
      else this.isConnected = false;
    }
  }

  #show(view: EveningView): void {
    this.#shown += 1;
    this.view = view;
    const hasPart = view.organiser || view.you !== null;
    if (hasPart && !storedEvening(this.id).updated)
      storeEvening(this.id, { title: view.plan.title, updated: Date.now() });
  }

  async send(request: EveningRequest): Promise<void> {
    this.#show(await this.api.ask(request));
  }

  /** For a request that the player has just made. */
  ask(request: EveningRequest): Promise<boolean> {
    return attempt(() => this.send(request));
  }

  /** Readies this device for one of the evening's tables. It fails if the seat there is not yet the guest's. */
  async takeSeatAt(table: string): Promise<void> {
    await serverBackend.table(table, this.token).room();
    remember(table, { token: this.token });
    storeEvening(this.id, { movedTo: table });
  }
}
