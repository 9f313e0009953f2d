<!-- The player's cards: one tab stop, with the arrow keys moving along it. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import { fly } from 'svelte/transition';
  import type { Card, Setup } from '../engine/types';
  import CardFace from '../ui/cards/CardFace.svelte';
  import { markOf } from '../ui/cards/shapes';
  import { motionMs } from '../store/settings.svelte';
  import { cardName, t } from '../ui/words';
  import { isFocusLost, rescueFocus } from '../ui/focus';
  import { isPointing } from '../ui/input';

  interface Props {
    setup: Setup;
    cards: Card[];
    /** Empty when it is not the player's turn. */
    playable: Card[];
    raised: Card | null;
    /** The card that has been played, but has not yet reached the table. */
    sending: Card | null;
    /** What each card is worth, in a review. */
    figures?: Record<Card, string> | undefined;
    /** `careful` is true for a finger, which may have missed the card that it meant. */
    onpick: (card: Card, careful: boolean) => void;
  }
  let { setup, cards, playable, raised, sending, figures, onpick }: Props = $props();

  let row: HTMLElement | undefined = $state();
  let wanted = $state(0);
  let pointer = '';
  const stop = $derived(Math.min(wanted, cards.length - 1));

  const buttonAt = (index: number): HTMLElement | undefined => row?.querySelectorAll('button')[index];

  function onkeydown(event: KeyboardEvent): void {
    // With nothing to play, the arrows are left to the page, where a review steps with them.
    if (event.target === row && !playable.length) return;
    const moves: Record<string, number> = { ArrowLeft: stop - 1, ArrowRight: stop + 1, Home: 0, End: -1 };
    const entries: Record<string, number> = { ...moves, ArrowLeft: stop, ArrowRight: stop, Enter: stop };
    const index = (event.target === row ? entries : moves)[event.key];
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttonAt((index + cards.length) % cards.length)?.focus();
  }

  function pick(card: Card, event: MouseEvent): void {
    onpick(card, event.detail > 0 && pointer !== 'mouse');
  }

  function label(card: Card): string {
    const mark = markOf(setup, card);
    return [cardName(card), mark && t(`mark-${mark}`), figures?.[card]].filter(Boolean).join(', ');
  }

  $effect(() => {
    if (playable.length) rescueFocus(buttonAt(stop));
    // After a reload, or for someone who points, the row has the focus: no ring, but the keys start here.
    if (cards.length && isPointing() && isFocusLost()) row?.focus({ preventScroll: true });
  });
</script>

<div
  class={['hand', { crowded: cards.length > 5 }]}
  style:--count={cards.length}
  role="toolbar"
  aria-label={t('your-cards')}
  tabindex="-1"
  {onkeydown}
  bind:this={row}
>
  {#each cards as card, index (card)}
    <div class="slot" animate:flip={{ duration: motionMs(250) }} in:fly={{ y: -40, duration: motionMs(300) }}>
      <button
        class={{ raised: card === raised, ready: playable.includes(card), barred: playable.length }}
        data-card={card}
        aria-busy={card === sending}
        aria-label={label(card)}
        aria-disabled={!playable.includes(card)}
        tabindex={index === stop ? 0 : -1}
        onfocus={() => (wanted = index)}
        onpointerdown={(event) => (pointer = event.pointerType)}
        onclick={(event) => pick(card, event)}
      >
        <span class="face">
          <CardFace {card} mark={markOf(setup, card)} />
          {#if figures?.[card]}<span class="figure" translate="no">{figures[card]}</span>{/if}
        </span>
      </button>
    </div>
  {/each}
</div>

<style>
  .hand {
    /* Narrow enough that the strip naming each card stays uncovered. */
    --width: min(var(--widest), (100cqw - 0.6rem) / (1 + 0.46 * (var(--count) - 1)));
    display: flex;
    justify-content: center;
    height: var(--hand-height);
    padding: 0.95rem 0.3rem 0;
    outline: none;
  }
  .slot {
    flex: 0 1 calc(var(--width) + 0.3rem);
    min-width: 0;
  }
  .slot:last-child {
    flex: none;
    width: var(--width);
  }
  button {
    display: block;
    width: 100%;
    outline: none;
  }
  .face {
    position: relative;
    display: block;
    width: var(--width);
    border-radius: 9% / 6.4%;
    transition: translate 0.15s;
  }
  /* In the strip that the next card leaves uncovered. */
  .figure {
    position: absolute;
    bottom: 0;
    left: 0;
    min-width: 46%;
    padding-block: 0.2em;
    border-radius: 0 0 0 0.4em;
    background: var(--ink);
    color: var(--panel);
    font-size: min(calc(var(--width) * 0.19), 0.95rem);
    font-weight: 700;
    letter-spacing: -0.03em;
    line-height: 1.2;
    text-align: center;
  }
  .raised .figure {
    background: var(--gold);
    color: #000;
  }
  .barred:not(.ready) .face {
    filter: brightness(0.74) saturate(0.7);
    translate: 0 0.3rem;
  }
  .raised .face,
  button:focus-visible .face {
    translate: 0 -0.8rem;
  }
  .raised .face {
    box-shadow: 0 0 0 4px var(--gold);
    /* Seen only in forced colours, which drop shadows. */
    outline: 4px solid transparent;
  }
  [aria-busy='true'] .face {
    outline: 3px dashed var(--accent);
    translate: 0 -0.8rem;
  }
  button:focus-visible .face {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  /* Slivers of a covered card's picture would only distract. */
  @container (max-width: 32rem) {
    .crowded .slot:not(:last-child) :global(.art) {
      display: none;
    }
  }
  @media (hover: hover) {
    .ready:hover .face {
      translate: 0 -0.6rem;
    }
  }
</style>
