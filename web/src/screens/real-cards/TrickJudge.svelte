<!-- The cards of a trick, tapped in the order played, and the engine's word on who won it. -->
<script lang="ts">
  import type { Card, Setup, TrickScene } from '../../engine/types';
  import { soloBackend } from '../../hosts';
  import Chip from '../../ui/cards/Chip.svelte';
  import { spoken, t } from '../../ui/words';
  import Example from '../rules/Example.svelte';
  import { announce } from '../../ui/announcer.svelte';
  import { sayIfSlow, showFailure } from '../../ui/attempt.svelte';
  import { isInPack, RANKS, SUITS } from './pack';

  let { setup }: { setup: Setup } = $props();

  let cards: Card[] = $state.raw([]);
  let trick: TrickScene | null = $state.raw(null);
  const isComplete = $derived(cards.length === setup.seats.length);

  /** Not an `attempt`, which would drop a tap that comes before the answer to the last. */
  async function choose(chosen: Card[]): Promise<void> {
    cards = chosen;
    const decided = chosen.length
      ? await sayIfSlow(soloBackend().trick({ rules: setup, cards: chosen })).catch(showFailure)
      : null;
    if (cards !== chosen) return;
    trick = decided ?? null;
    const reason = trick?.reason;
    if (reason && isComplete) {
      announce(spoken(`${t('trick-won', reason)} ${t(`reason-${reason.kind}`, reason)}`));
    }
  }

  const toggle = (card: Card): Promise<void> =>
    choose(cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card]);
</script>

<div class="verdict">
  {#if trick}
    <Example {setup} {trick} />
  {:else}
    <p>{t('trick-how', { players: setup.seats.length })}</p>
  {/if}
</div>
<button class={['button', { primary: isComplete }]} disabled={!cards.length} onclick={() => choose([])}>
  {t('trick-new')}
</button>
<div class="pack" role="group" aria-label={t('trick-pack')}>
  {#each SUITS as suit (suit)}
    <div class="suit">
      {#each RANKS.map((rank) => rank + suit).filter((card) => isInPack(setup, card)) as card (card)}
        <button
          aria-pressed={cards.includes(card)}
          disabled={isComplete && !cards.includes(card)}
          onclick={() => toggle(card)}
        >
          <Chip {card} />
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  /* As tall as its fullest, so that the pack does not move under a finger. */
  .verdict {
    display: grid;
    min-height: 11.8rem;
    border-radius: 1rem;
    background: var(--cloth);
    color: #f6efe0;
  }
  @media (min-height: 34rem) {
    .verdict {
      position: sticky;
      top: 0;
      z-index: 1;
    }
  }
  p {
    align-self: center;
    padding: 1rem;
    text-align: center;
  }
  .pack,
  .suit {
    display: grid;
    gap: 0.6rem;
  }
  .suit {
    grid-template-columns: repeat(auto-fill, minmax(2.75rem, 1fr));
    gap: 0.2rem;
  }
  .suit button {
    display: grid;
    min-height: 2.75rem;
    border-radius: 0.3rem;
    font-size: 1.25rem;
  }
  .suit :global(.chip) {
    align-items: center;
  }
  .suit button:disabled {
    opacity: 0.45;
  }
  [aria-pressed='true'] {
    border: 3px solid var(--accent);
    background: var(--accent);
  }
</style>
