<!-- A row of overlapping cards to look at. `--card-width` sets their size. -->
<script lang="ts">
  import type { Card, Setup } from '../../engine/types';
  import { cardName } from '../words';
  import CardFace from './CardFace.svelte';
  import { markOf } from './shapes';

  let { cards, setup }: { cards: Card[]; setup: Pick<Setup, 'ladder'> } = $props();
</script>

<div class="fan" role="img" aria-label={cards.map(cardName).join(', ')}>
  {#each cards as card (card)}
    <div class="slot"><div class="card"><CardFace {card} mark={markOf(setup, card)} /></div></div>
  {/each}
</div>

<style>
  .fan {
    --width: var(--card-width, 3.25rem);
    display: flex;
    max-width: 100%;
  }
  .slot {
    flex: 0 1 calc(var(--width) * 0.49);
    width: calc(var(--width) * 0.49);
    min-width: 0;
  }
  .slot:last-child {
    flex: none;
    width: var(--width);
  }
  .card {
    width: var(--width);
  }
</style>
