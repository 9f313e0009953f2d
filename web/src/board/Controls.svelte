<!-- The player's end of the table: what is being asked, his plate, his tools and his cards. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { Card, Move } from '../engine/types';
  import { play } from '../ui/sound';
  import { t, type Words } from '../ui/words';
  import { faultText } from '../ui/words/errors';
  import Text from '../ui/words/Text.svelte';
  import { announce } from '../ui/announcer.svelte';
  import { isFocusLost, rescueFocus } from '../ui/focus';
  import type { Advice, Beat, Proceed, Shortcut } from './beat';
  import Hand from './Hand.svelte';
  import { noteDeparture } from './motion';
  import type { People } from './people';
  import Plate from './Plate.svelte';
  import { cardOf, moveLabel, promptFor } from './prompt';

  interface Props {
    people: People;
    beat: Beat;
    onmove: ((move: Move) => Promise<unknown>) | undefined;
    proceed: Proceed | undefined;
    shortcut: Shortcut | undefined;
    roomy: boolean;
    advice: Advice | null;
    tools: Snippet;
    cover: Snippet | undefined;
  }
  let { people, beat, onmove, proceed, shortcut, roomy, advice, tools, cover }: Props = $props();

  const scene = $derived(beat.scene);
  const legal = $derived(onmove ? scene.legal : []);
  const asked = $derived(legal.length > 0);
  const moveWith = (card: Card | null): Move | undefined =>
    legal.find((move) => card && cardOf(move) === card);

  /** The card that the player last picked, and why it cannot be played. It lapses when the position changes. */
  let picked: { card: Card; refusal?: Words } | null = $derived.by(() => {
    const card = scene.turn && advice?.move && cardOf(advice.move);
    return card ? { card } : null;
  });
  const chosen = $derived(picked?.card ?? null);
  const refusal = $derived(picked?.refusal);

  let sending: Move | null = $state(null);
  /** Most moves arrive too quickly for words about them to be read. */
  let isSendingSlowly = $state(false);
  const NOTICEABLE_MS = 400;

  const confirmable = $derived(moveWith(chosen));
  const choices = $derived(legal.filter((move) => !cardOf(move)));
  const prompt = $derived(`${shortcut?.why ?? ''} ${promptFor(scene, people)}`.trim());
  const said = $derived(beat.caption?.() ?? advice?.words() ?? prompt);
  const words = $derived(isSendingSlowly ? t('sending') : (refusal?.() ?? said));

  async function make(move: Move): Promise<void> {
    const card = cardOf(move);
    const face = card && document.querySelector(`[data-card="${card}"] > *`);
    if (face) noteDeparture(card, face);
    sending = move;
    const timer = setTimeout(() => (isSendingSlowly = true), NOTICEABLE_MS);
    await onmove?.(move);
    clearTimeout(timer);
    // A card that was held back or refused must not stay raised, as if it were advised.
    [sending, isSendingSlowly, picked] = [null, false, null];
  }

  function pick(card: Card, careful: boolean): void {
    if (sending) return;
    const move = moveWith(card);
    if (move && (!careful || chosen === card)) return void make(move);
    picked = move ? { card } : { card, refusal: () => whyNot(card) };
    if (!move) announce(whyNot(card));
  }

  function whyNot(card: Card): string {
    const why = scene.barred.find((barred) => barred.card === card)?.why;
    if (why) return faultText(`${why.kind}.you`, { ...why });
    return asked || !scene.turn || scene.turn === scene.seat ? said : t('not-your-turn');
  }

  $effect(() => {
    if (!asked) return;
    untrack(() => {
      announce(promptFor(scene, people));
      play('turn');
    });
  });
  $effect(() => {
    if (advice) untrack(() => announce(advice.words()));
  });

  let controls: HTMLElement | undefined = $state();

  // A hint takes the focus from its own button to the advised move, but never from elsewhere.
  $effect(() => {
    const move = asked && advice?.move;
    if (!move || !(isFocusLost() || controls?.contains(document.activeElement))) return;
    const card = cardOf(move);
    controls?.querySelector<HTMLElement>(card ? `[data-card="${card}"]` : `[data-move="${move}"]`)?.focus();
  });
</script>

<div class="controls" bind:this={controls}>
  <div class={['ask', { aside: proceed?.optional, several: choices.length > 2 || shortcut }]}>
    <div class={['choices row', { 'beside-stock': scene.stock && !beat.open }]}>
      {#if shortcut}
        <button class="button shortcut" onclick={shortcut.run}>
          <span class="clip">{shortcut.label}</span>
        </button>
      {/if}
      {#if proceed}
        <!-- A new button for a new meaning, so that a double tap does not carry over. -->
        {#key proceed.subject ?? proceed.label}
          <button
            class={['button', { gold: !proceed.optional }]}
            onclick={proceed.run}
            {@attach !proceed.optional && rescueFocus}
          >
            <Text text={proceed.label} />
          </button>
        {/key}
      {/if}
      {#each confirmable ? [confirmable, ...choices] : choices as move (move)}
        <button
          class={['button', { gold: move !== 'pass', advised: move === advice?.move }]}
          data-move={move}
          {@attach scene.phase.kind === 'tribute' && rescueFocus}
          onclick={() => make(move)}
        >
          <span class="clip"><Text text={moveLabel(move, people, scene)} /></span>
        </button>
      {/each}
    </div>
    <div class="words">
      <p class={['caption', beat.tone, { roomy, asked, refused: refusal, long: words.length > 90 }]}>
        <Text text={words} />
      </p>
    </div>
  </div>

  <div class="mine">
    {#each people.clockwise.slice(0, 1) as seat (seat)}
      <div class="plate"><Plate {people} {scene} {seat} /></div>
    {/each}
    <div class="tools">{@render tools()}</div>
  </div>

  {#if scene.seat}
    <Hand
      setup={people.setup}
      cards={scene.hand}
      playable={scene.hand.filter(moveWith)}
      raised={refusal ? null : chosen}
      sending={sending && cardOf(sending)}
      figures={advice?.figures}
      onpick={pick}
    />
  {:else if cover}
    <div class="cover">{@render cover()}</div>
  {/if}
</div>

<style>
  .controls {
    --widest: min(20.8cqw, 19dvh, 6.5rem);
    --hand-height: calc(var(--widest) * 1.4 + 1.4rem);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    gap: 0.35rem;
    padding-bottom: max(0.3rem, env(safe-area-inset-bottom));
    container-type: inline-size;
  }
  .ask,
  .mine,
  .cover {
    position: relative;
    width: min(100% - 0.75rem, 40rem);
    margin-inline: auto;
  }
  /* In the strip that the board keeps free under the cloth, so that nothing shifts when they come and go. */
  .choices {
    position: absolute;
    z-index: 4;
    right: 0;
    bottom: calc(100% + 0.35rem);
    left: 0;
    justify-content: end;
    gap: 0.25rem 0.4rem;
    pointer-events: none;
  }
  .several .choices {
    justify-content: center;
    font-size: 0.9rem;
  }
  .beside-stock {
    padding-left: 4.2rem;
  }
  .choices button {
    max-width: 100%;
    min-height: 2.5rem;
    padding: 0.1rem 0.7rem;
    box-shadow: var(--shadow);
    pointer-events: auto;
  }
  .choices .clip {
    padding-block: 0.15em;
  }
  /* In a corner of its own, clear of the player's card and of the button that plays it. */
  .choices .shortcut {
    margin-right: auto;
    padding-inline: 0.6rem;
    font-size: 0.9rem;
  }
  .advised {
    outline: 3px dashed var(--accent);
  }
  .words {
    font-size: medium;
  }
  .caption {
    display: grid;
    place-items: center;
    min-height: 3.7rem;
    padding: 0.15rem 0.6rem;
    border: 2px solid transparent;
    border-radius: 0.9rem;
    font-size: min(1.0625em, 1.15rem);
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  .long {
    font-size: clamp(0.92rem, 2.2dvh, 1.06rem);
    line-height: 1.2;
  }
  .asked {
    border-color: var(--gold);
    background: linear-gradient(#f2b83c33 0 0) var(--panel);
    font-weight: 600;
  }
  .roomy {
    min-height: 4.8rem;
  }
  .right {
    border-color: var(--good);
    background: linear-gradient(#4c9a6a22 0 0) var(--panel);
  }
  .wrong,
  .refused {
    border-color: var(--alert);
    background: var(--panel);
  }
  .mine {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem;
  }
  .plate {
    flex: 0 1 auto;
    --avatar: clamp(1.6rem, 9cqw, 2.25rem);
    min-width: min(9rem, 36%);
  }
  .cover {
    display: grid;
    height: var(--hand-height);
  }
  .tools {
    display: flex;
    align-items: start;
  }
  /* The player's own face gives way to his name and tools. */
  @container (max-width: 18.5rem) {
    .plate {
      --avatar: 1.1rem;
      min-width: 38%;
    }
  }
  @media (max-height: 30rem) and (orientation: landscape) {
    .roomy {
      min-height: 3.9rem;
    }
    .ask {
      position: static;
    }
    /* The cloth is then to the left, and as wide as the controls. */
    .choices {
      inset: auto calc(100% + 0.3rem) 0.2rem calc(0.3rem - 100%);
      font-size: 0.9rem;
    }
  }
</style>
