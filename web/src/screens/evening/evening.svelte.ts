import { untrack } from 'svelte';
import type { Seat } from '../../engine/types';
import { serverBackend } from '../../hosts';
import { BackendError, hasCode } from '../../engine/error';
import type {
  EveningBrief,
  EveningHost,
  EveningRequest,
  EveningTable,
  EveningView,
} from '../../hosts/evening-host';
import { DeviceEvening } from '../../hosts/device/evening';
import { serverEvening } from '../../hosts/server/evening';
import { newToken } from '../../hosts/server/token';
import { isDeviceEvening } from '../../store/ids';
import { setItem } from '../../store/items';
import { takeSeat } from '../../store/matches';
import { t } from '../../ui/words';
import { attempt } from '../../ui/attempt.svelte';
import { hasPart, noteBrief, tokensAt, useToken } from './stored';

/** At this pace 200 phones in one hall stay within the server's limit for an address. */
const POLL_MS = 2_000;

/** Those that are being followed, so that all the parts of a screen share one poll. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity
const followed = new Map<string, Evening>();

/** One evening as this browser knows it. */
export class Evening {
  brief: EveningBrief | null = $state.raw(null);
  /** It is large, and so is kept fresh only while something follows it. */
  view: EveningView | null = $state.raw(null);
  isConnected = $state(true);
  fault: 'gone' | 'damaged' | null = $state(null);

  readonly host: EveningHost;
  /** How many answers have been shown. A poll that another has overtaken is dropped. */
  #shown = 0;
  #followers: { wantsView: boolean }[] = [];
  #timer: number | undefined;

  private constructor(
    readonly id: string,
    readonly token: string,
  ) {
    this.host = this.isOnDevice ? DeviceEvening.of(id) : serverEvening(id, token);
  }

  /** With the token that this device uses there, or else a new one. */
  static of(id: string): Evening {
    const [known, token] = [followed.get(id), tokensAt(id)[0]];
    return known && known.token === (token ?? known.token) ? known : new Evening(id, token ?? newToken());
  }

  /** Then it has no server, and so no phones. */
  get isOnDevice(): boolean {
    return isDeviceEvening(this.id);
  }

  get title(): string {
    return this.brief?.plan.title || t('evening');
  }

  /** The table at which this device's guest should be now. */
  get dueAt(): EveningTable | null {
    const { you, phase } = this.brief ?? {};
    return phase === 'playing' && you?.situation === 'playing' ? you.table : null;
  }

  guestName(guest: number): string {
    return (this.brief?.names[guest] ?? this.view?.guests[guest]?.name) || t('evening-guests.removed');
  }

  nameAt({ seats }: Pick<EveningTable, 'seats'>, seat: Seat): string {
    const guest = seats.find((each) => each.seat === seat)?.guest ?? null;
    return guest === null ? t('evening-bot') : this.guestName(guest);
  }

  /** Keeps the brief fresh while the page is seen, and the view if wanted, until the returned function is called. */
  follow({ wantsView = false } = {}): () => void {
    const [follower, stopped] = [{ wantsView }, new AbortController()];
    const poll = (): void => void untrack(() => this.#poll());
    this.#followers.push(follower);
    followed.set(this.id, this);
    document.addEventListener('visibilitychange', () => follower === this.#followers[0] && poll(), {
      signal: stopped.signal,
    });
    poll();
    return () => {
      stopped.abort();
      this.#followers = this.#followers.filter((other) => other !== follower);
      if (this.#followers.length) return;
      clearTimeout(this.#timer);
      if (followed.get(this.id) === this) followed.delete(this.id);
    };
  }

  async #poll(): Promise<void> {
    clearTimeout(this.#timer);
    if (!document.hidden || !this.brief) await this.#look();
    clearTimeout(this.#timer);
    if (this.#followers.length) this.#timer = setTimeout(() => this.#poll(), POLL_MS);
  }

  async #look(): Promise<void> {
    const shown = this.#shown;
    try {
      const brief = (await this.host.brief(this.brief?.seq)) ?? this.brief;
      const needsView = this.#followers.some(({ wantsView }) => wantsView) && this.view?.seq !== brief?.seq;
      const view = needsView ? await this.host.view() : null;
      if (view && (shown === this.#shown || view.seq === this.brief?.seq)) this.#show(view.brief, view);
      else if (brief && brief !== this.brief && shown === this.#shown) this.#show(brief);
      [this.isConnected, this.fault] = [true, null];
    } catch (error) {
      if (hasCode(error, 'unknown-evening')) this.fault = 'gone';
      else if (error instanceof BackendError && error.args['damaged']) this.fault = 'damaged';
      else this.isConnected = false;
    }
  }

  #show(brief: EveningBrief, view: EveningView | null = this.view): void {
    this.#shown += 1;
    [this.brief, this.view] = [brief, view];
    if (hasPart(brief)) void noteBrief(this.id, brief);
  }

  async send(request: EveningRequest): Promise<void> {
    // It is stored before it is sent, so that no lost answer leaves a guest without his place.
    if (!tokensAt(this.id).includes(this.token)) await useToken(this.id, this.token);
    const view = await this.host.ask(request);
    this.#show(view.brief, view);
  }

  /** For a request that the player has just made. */
  ask(request: EveningRequest): Promise<boolean> {
    return attempt(() => this.send(request));
  }

  /** Readies this device for one of the evening's tables. It fails if the seat there is not yet the guest's. */
  async takeSeatAt(table: string): Promise<void> {
    await serverBackend.table(table, this.token).room();
    await takeSeat(table, this.token);
    await setItem('moved_to', this.id, table);
  }
}
