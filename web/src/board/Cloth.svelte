<!-- The table top: the other players around it and the cards that lie on it. -->
<script lang="ts">
  import type { Seat } from '../engine/types';
  import CardFace from '../ui/cards/CardFace.svelte';
  import { markInTrick } from '../ui/cards/shapes';
  import { cardName, t } from '../ui/words';
  import Text from '../ui/words/Text.svelte';
  import Icon from '../ui/Icon.svelte';
  import Banner from './Banner.svelte';
  import type { Beat, Laid } from './beat';
  import { flight } from './motion';
  import type { People } from './people';
  import Plate from './Plate.svelte';
  import Yoke from './Yoke.svelte';

  let { people, beat }: { people: People; beat: Beat } = $props();

  const BEARINGS = { bottom: 180, left: 270, top: 0, right: 90, 'top-left': 315, 'top-right': 45 };
  type Place = keyof typeof BEARINGS;
  const PLACES_BY_PLAYERS: Record<number, Place[]> = {
    2: ['bottom', 'top'],
    3: ['bottom', 'top-left', 'top-right'],
    4: ['bottom', 'left', 'top', 'right'],
  };

  const seats = $derived(people.clockwise);
  const placeOf = (seat: Seat): Place => PLACES_BY_PLAYERS[seats.length]?.[seats.indexOf(seat)] ?? 'top';

  function describe({ seat, card }: Laid): string {
    const variables = { name: people.label(seat), card: card ? cardName(card) : t('face-down') };
    return t(seat === beat.marked ? 'laid.winning' : 'laid', variables);
  }
</script>

<section class={['cloth', { open: beat.open, three: seats.length === 3 }]} aria-label={t('cloth')}>
  <div class="centre yoke"><Yoke /></div>

  {#each seats.slice(1) as seat (seat)}
    {const place = $derived(placeOf(seat))}
    <div class="seat {place}">
      <Plate
        {people}
        scene={beat.scene}
        {seat}
        upright={place === 'left' || place === 'right'}
        open={beat.open?.[seat]}
      />
    </div>
  {/each}

  <div class="stock" data-anchor="stock">
    {#if beat.scene.stock && !beat.open}
      <CardFace card={null} />
      <Text text={t('stock', { cards: beat.scene.stock })} />
    {/if}
  </div>

  {#each beat.laid as laid, index (laid.key)}
    <div
      class={['centre laid', placeOf(laid.seat), { marked: laid.seat === beat.marked }]}
      role="img"
      aria-label={describe(laid)}
      in:flight={{ seat: laid.from, card: laid.card }}
      out:flight={{ seat: laid.to ?? laid.seat }}
    >
      <CardFace card={laid.card} mark={laid.card ? markInTrick(people.setup, laid.card, index) : null} />
      {#if laid.seat === beat.marked}<span class="tick"><Icon name="check" /></span>{/if}
    </div>
  {/each}

  {#if beat.banner}
    <div class="centre banner">
      <Banner
        banner={beat.banner}
        setup={people.setup}
        bearing={BEARINGS[placeOf(beat.banner.seat ?? 'N')]}
      />
    </div>
  {/if}
</section>

<style>
  .cloth {
    --between-plates: calc((50cqw - 4.7rem) / 1.46);
    --width: min(18cqw, var(--between-plates), (100cqh - 4.6rem) / 3.25, 6.5rem);
    --middle: calc(50% + 1.4rem);
    position: relative;
    height: 100%;
    container-type: size;
  }
  /* Open hands make the plates taller, so the trick moves down and, for three, into a row. */
  .open {
    --width: min(17cqw, var(--between-plates), (100cqh - 6.4rem) / 3.1, 6rem);
    --middle: calc(50% + 2.9rem);
  }
  .open.three {
    --width: min(18cqw, (100cqh - 8.5rem) / 1.9, 6rem);
    --middle: calc(50% + 3.4rem);

    .laid.top-left {
      translate: -162% -60%;
    }
    .laid.top-right {
      translate: 62% -60%;
    }
    .laid.bottom {
      translate: -50% -40%;
    }
  }
  .centre {
    position: absolute;
    top: var(--middle);
    left: 50%;
    translate: -50% -50%;
  }
  .yoke {
    top: calc(50% + 0.7rem);
    width: min(100cqw - 0.75rem, 100cqh - 1.9rem);
  }
  .seat {
    position: absolute;
  }
  .seat.top {
    top: max(0.4rem, 50cqh - 50cqw - 1.6rem);
    left: 50%;
    width: max-content;
    min-width: 9.5rem;
    max-width: min(21rem, 92cqw);
    translate: -50%;
  }
  .seat.left,
  .seat.right {
    top: var(--middle);
    width: clamp(4.4rem, 21cqw, 7rem);
    font-size: clamp(0.9rem, 4.4cqw, 1.06rem);
    translate: 0 -50%;
  }
  .open .seat:is(.left, .right) {
    top: calc(50% + 1.4rem);
  }
  .seat.top-left,
  .seat.top-right {
    top: max(0.6rem, 50cqh - 50cqw - 1.2rem);
    width: min(47cqw, 13rem);
  }
  .seat:is(.left, .top-left) {
    left: max(0.3rem, 50cqw - 50cqh - 3rem);
  }
  .seat:is(.right, .top-right) {
    right: max(0.3rem, 50cqw - 50cqh - 3rem);
  }
  /* Where two plates share a narrow row, the faces give way to the names. */
  @container (max-width: 20.5rem) {
    .three .seat {
      --avatar: 1.2rem;
      font-size: 0.95rem;
    }
  }
  /* Where the table is low, open hands at the sides are laid out wider, to clear the one at the top. */
  @container (max-height: 21rem) {
    .open .seat:is(.left, .right) {
      top: calc(max(0.4rem, 50cqh - 50cqw - 1.6rem) + 4.8rem);
      width: 6.4rem;
      translate: none;
    }
    .open:not(.three) .laid {
      width: min(var(--width), (50cqw - 6.8rem) / 1.46);
    }
    /* At the top of so small a card it would hide the rank. */
    .open .tick {
      top: calc(100% - 0.4rem);
    }
  }
  .stock {
    position: absolute;
    bottom: -2.6rem;
    left: 0.6rem;
    width: 1.2rem;
    line-height: 1.15;
    color: var(--muted);
    font-size: 0.8rem;
    white-space: nowrap;
  }
  .laid {
    z-index: 1;
    width: var(--width);
    border-radius: 9% / 6.4%;
    transition: box-shadow 0.2s;
  }
  .laid.bottom {
    translate: -50% 0;
  }
  .laid.top {
    translate: -50% -108%;
  }
  /* Each card lies over the right edge of its neighbour, never over the strip that names it. */
  .laid.left {
    z-index: 0;
    translate: -146% -54%;
  }
  .laid.right {
    z-index: 2;
    translate: 46% -54%;
  }
  .laid.top-left {
    translate: -110% -104%;
  }
  .laid.top-right {
    translate: 10% -104%;
  }
  .marked {
    box-shadow: 0 0 0 4px var(--gold);
    /* Seen only in forced colours, which drop shadows. */
    outline: 4px solid transparent;
  }
  .tick {
    --icon: 1rem;
    position: absolute;
    top: -0.7rem;
    left: 50%;
    display: flex;
    padding: 0.15rem 0.45rem;
    border-radius: 1rem;
    background: var(--gold);
    color: #1d2b31;
    translate: -50%;
  }
  .banner {
    z-index: 3;
    width: max-content;
    max-width: 96cqw;
  }
</style>
