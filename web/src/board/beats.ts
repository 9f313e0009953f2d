import type { Event, Frame, Scene, Seat, Setup, SheetRow, TrickScene } from '../engine/types';
import { t, type Variables, type Words } from '../ui/words';
import type { Beat, Laid } from './beat';
import type { People } from './people';

const HOLD = { card: 650, trick: 2300, sweep: 450, show: 450, notice: 2600, draw: 1500 };

/** People are asked for anew each time, since names and seats can change between beats. */
type Who = () => People;

export function reasonText({ reason }: TrickScene): string {
  return reason ? t(`reason-${reason.kind}`, { ...reason }) : '';
}

type Tribute = Extract<Event, { to: Seat }>;

export function tributeText({ type, seat, to, card }: Tribute, people: People): string {
  // The forms for the reader name the card, which a review of another seat does not know.
  const form = !card ? '' : people.you === seat ? '.you' : people.you === to ? '.to-you' : '';
  return t(type + form, { name: people.name(seat), to: people.name(to), card: card ?? '' });
}

const layOut = (plays: TrickScene['plays'], to: Seat | null): Laid[] =>
  plays.map(({ seat, card }) => ({ key: `play-${card}`, seat, card, from: seat, to }));

/** The table at rest in `scene`. */
export function restingBeat(scene: Scene): Beat {
  return {
    scene,
    laid: layOut(scene.trick?.plays ?? [], null),
    marked: scene.trick?.winner ?? null,
    hold: 0,
  };
}

/** The result of a hand whose end was missed. `now` is the end of the match, or the start of the next hand. */
export function resultBeat(row: SheetRow, now: Scene): Beat {
  const { number: hand_number, dealer, tricks, pope, toward_pope } = row;
  const cleared = { hand: [], legal: [], shown: [], trick: null, turn: null, stock: 0 };
  const scene = { ...now, ...cleared, hand_number, dealer, tricks, pope, toward_pope };
  return { ...restingBeat(scene), ended: { row } };
}

/** The beats that lead from the scene `before` through a frame's events, ending at rest. */
export function beatsOf(
  frame: Pick<Frame, 'dealt' | 'events' | 'scene' | 'ended'>,
  before: Scene | null,
  who: Who,
): Beat[] {
  const script = new Script(frame.scene, frame.dealt || !before ? asDealt(frame, who().setup) : before, who);
  if (frame.dealt) script.deal();
  for (const event of frame.events) script.follow(event, frame.events);
  return [...script.beats, { ...restingBeat(frame.scene), ...(frame.ended && { ended: frame.ended }) }];
}

export function beatsThrough(frames: Frame[], start: Scene, who: Who): Beat[] {
  return frames.flatMap((frame, index) =>
    beatsOf({ ...frame, ended: null }, frames[index - 1]?.scene ?? start, who),
  );
}

/** The beats from the first of `steps` to the last, with every hand open. */
export function openBeats(steps: Pick<Frame, 'events' | 'scene' | 'cards'>[], who: Who): Beat[] {
  return steps.slice(1).flatMap(({ events, scene, cards }, index) => {
    const beats = beatsOf({ dealt: false, events, scene, ended: null }, steps[index]?.scene ?? null, who);
    return beats.map((beat) => ({ ...beat, open: cards }));
  });
}

/** The place of the last beat that has something to look at, or else of the last. */
export function lastShown(beats: Beat[]): number {
  const place = beats.findLastIndex(({ laid, banner }) => laid.length || banner);
  return place < 0 ? beats.length - 1 : place;
}

/** `beats` stopped while their last cards still lie on the cloth, with a verdict on them. */
export function concluded(beats: Beat[], verdict: Words, tone: NonNullable<Beat['tone']>): Beat[] {
  const place = lastShown(beats);
  const last = beats[place];
  if (!last) return [];
  const caption = (): string => `${last.caption?.() ?? ''} ${verdict()}`;
  return [...beats.slice(0, place), { ...last, caption, tone, hold: 0, notable: false }];
}

/** The scene before the opening events of a hand: nothing shown or played, and no tribute paid. */
function asDealt({ scene, events }: Pick<Frame, 'scene' | 'events'>, { ladder }: Setup): Scene {
  const held = new Set(scene.hand);
  for (const event of [...events].reverse()) {
    if (!('to' in event) || !event.card) continue;
    if (event.to === scene.seat) held.delete(event.card);
    if (event.seat === scene.seat) held.add(event.card);
  }
  const hand = ladder.flatMap(({ cards }) => cards).filter((card) => held.has(card));
  return { ...scene, hand, trick: null, shown: [], played: [] };
}

/** Writes beats for events, keeping a scene that gives nothing away before its beat has come. */
class Script {
  readonly beats: Beat[] = [];
  #scene: Scene;
  #laid: Laid[] = [];

  constructor(
    private readonly after: Scene,
    before: Scene,
    private readonly who: Who,
  ) {
    this.#scene = { ...before, turn: null, legal: [] };
  }

  deal(): void {
    const { dealer, dealer_reason: reason, hand_number, round } = this.after;
    if (round?.extra && round.hand === 1) {
      const banner = { title: () => t('round.extra') };
      this.#add(HOLD.notice, { banner, caption: () => t(`why-extra-round-${round.extra}`) });
    }
    if (hand_number > 1) {
      const who = this.#about('deals', dealer, { hand: hand_number });
      const why = reason ? this.#about(`why-deals-${reason}`, dealer) : () => '';
      return this.#add(HOLD.notice, { caption: () => `${who()} ${why()}`.trim() });
    }
    const banner = { title: () => t('lot-title'), seat: dealer };
    this.#add(HOLD.notice, { banner, caption: this.#about('lot', dealer) });
  }

  follow(event: Event, all: Event[]): void {
    const { seat } = event;
    const isLastOfItsKind = event === all.findLast(({ type }) => type === event.type);
    switch (event.type) {
      case 'play':
        return this.#play(seat, event.card, isLastOfItsKind);
      case 'trick':
        return this.#trick(seat);
      case 'show':
        this.#show(seat, event.card ?? null);
        return isLastOfItsKind ? this.#shown(all) : undefined;
      case 'draw':
        this.#laid.push({ key: `draw-${seat}`, seat, card: event.card ?? null, from: null, to: seat });
        return isLastOfItsKind ? this.#drawn() : undefined;
      case 'weak':
        return this.#add(HOLD.draw, { caption: this.#about('weak', seat) });
      case 'exchange': {
        const banner = { title: this.#about('exchange-title', seat), cards: event.cards };
        this.#add(HOLD.notice * 1.4, { banner, caption: this.#about('exchange', seat), notable: true });
        return this.#catchUp('hand', 'stock');
      }
      case 'pass': {
        const id = this.after.titles ? 'pass-tribute' : 'pass-stock';
        return this.#add(HOLD.notice, { caption: this.#about(id, seat), notable: true });
      }
      case 'no-seven':
        return this.#add(HOLD.notice, { caption: this.#about('no-seven', seat), notable: true });
      default:
        return this.#tribute(event);
    }
  }

  #play(seat: Seat, card: string, isLatest: boolean): void {
    const trick = this.after.trick ?? this.after.last_trick;
    if (!trick) return;
    const plays = trick.plays.slice(0, trick.plays.findIndex((play) => play.card === card) + 1);
    const goesOn = isLatest && this.after.trick;
    this.#laid = layOut(plays, this.after.trick ? null : trick.winner);
    this.#scene = {
      ...this.#scene,
      hand: this.#scene.hand.filter((held) => held !== card),
      shown: this.#scene.shown.filter((shown) => shown.card !== card),
      played: [...this.#scene.played, card],
      turn: goesOn ? this.after.turn : null,
      trick: goesOn || null,
    };
    // The player's own turn need not wait for the card to land.
    const hold = goesOn && this.after.legal.length ? 0 : HOLD.card;
    const marked = plays.some((play) => play.seat === trick.winner) ? trick.winner : null;
    this.#add(hold, { marked, aside: this.#about('plays', seat, { card }), sound: 'card' });
  }

  #trick(winner: Seat): void {
    const trick = this.after.last_trick;
    if (!trick) return;
    const won = this.#about('takes-trick', winner);
    const caption = (): string => `${won()} ${reasonText(trick)}`;
    this.#catchUp('tricks', 'toward_pope', 'last_trick');
    this.#add(HOLD.trick, { marked: winner, caption, sound: 'trick', notable: true });
    this.#sweep();
  }

  #show(seat: Seat, card: string | null): void {
    this.#laid.push({ key: `show-${seat}`, seat, card, from: seat, to: seat });
    this.#add(HOLD.show, { sound: 'card', ...(card && { aside: this.#about('shows', seat, { card }) }) });
  }

  #shown(all: Event[]): void {
    const toEveryone = this.#laid.every(({ card }) => card);
    const leader = all.find(({ type }) => type === 'play')?.seat ?? this.after.turn;
    const marked = toEveryone ? leader : null;
    const caption = marked ? this.#about('shown-leads', marked) : () => t('shown-to-partner');
    this.#add(HOLD.notice, { marked, caption, notable: true });
    this.#catchUp('shown');
    this.#sweep();
  }

  #drawn(): void {
    const card = this.#laid.find(({ seat }) => seat === this.who().you)?.card;
    this.#catchUp('stock');
    this.#add(HOLD.draw, { caption: () => (card ? t('draws.you', { card }) : t('draws')), sound: 'card' });
    this.#catchUp('hand');
    this.#sweep();
  }

  #tribute(event: Tribute): void {
    const { type, seat, to, card = null } = event;
    const caption = (): string => tributeText(event, this.who());
    this.#laid = [{ key: type, seat, card, from: seat, to }];
    this.#scene = { ...this.#scene, hand: this.#scene.hand.filter((held) => held !== card) };
    this.#add(HOLD.notice, { caption, sound: 'card', notable: true });
    if (to === this.after.seat) this.#catchUp('hand');
    this.#sweep();
  }

  /** Clears the cloth, leaving the last caption up while the cards fly. */
  #sweep(): void {
    const caption = this.beats.at(-1)?.caption;
    this.#laid = [];
    this.#add(HOLD.sweep, { ...(caption && { caption }) });
  }

  #catchUp(...fields: (keyof Scene)[]): void {
    this.#scene = {
      ...this.#scene,
      ...Object.fromEntries(fields.map((field) => [field, this.after[field]])),
    };
  }

  #about(id: string, seat: Seat, variables?: Variables): () => string {
    return () => this.who().about(id, seat, variables);
  }

  #add(hold: number, parts: Partial<Beat>): void {
    this.beats.push({ scene: this.#scene, laid: [...this.#laid], marked: null, hold, ...parts });
  }
}
