<!-- A trick in the order played, with the winning card marked. -->
<script lang="ts">
  import type { Setup, TrickScene } from '../../engine/types';
  import CardFace from '../../ui/cards/CardFace.svelte';
  import { markInTrick } from '../../ui/cards/shapes';
  import { cardName, t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';

  let { setup, trick }: { setup: Setup; trick: TrickScene } = $props();
  const verdict = $derived(t(trick.plays.length < setup.seats.length ? 'example-winning' : 'example-wins'));
</script>

<figure>
  <ol class="plain">
    {#each trick.plays as { seat, card }, index (card)}
      <li class={{ won: seat === trick.winner }}>
        <div role="img" aria-label={cardName(card)}>
          <CardFace {card} mark={markInTrick(setup, card, index)} />
        </div>
        {[!index && t('example-led'), seat === trick.winner && verdict].filter(Boolean).join(', ')}
      </li>
    {/each}
  </ol>
  {#if trick.reason}
    <figcaption><Text text={t(`reason-${trick.reason.kind}`, trick.reason)} /></figcaption>
  {/if}
</figure>

<style>
  figure {
    padding: 0.9rem 0.7rem 0.7rem;
    border-radius: 1rem;
    background: var(--cloth);
    color: #f6efe0;
    text-align: center;
  }
  ol {
    display: flex;
    justify-content: center;
    gap: 0.6rem;
    margin-bottom: 0.3rem;
    font-size: 0.8rem;
    line-height: 1.1;
  }
  li {
    display: grid;
    flex: 0 1 3.8rem;
    align-content: start;
    gap: 0.4rem;
  }
  .won div {
    border-radius: 9% / 6.4%;
    box-shadow: 0 0 0 4px var(--gold);
  }
</style>
