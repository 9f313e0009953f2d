<script lang="ts">
  import type { TrickScene } from '../engine/types';
  import CardFace from '../ui/cards/CardFace.svelte';
  import { markInTrick } from '../ui/cards/shapes';
  import { cardName } from '../ui/words';
  import Text from '../ui/words/Text.svelte';
  import { reasonText } from './beats';
  import type { People } from './people';

  let { people, trick }: { people: People; trick: TrickScene } = $props();
</script>

<ol class="plain">
  {#each trick.plays as { seat, card }, index (card)}
    <li class={{ won: seat === trick.winner }}>
      <div role="img" aria-label={cardName(card)}>
        <CardFace {card} mark={markInTrick(people.setup, card, index)} />
      </div>
      <bdi class="clip">{people.label(seat)}</bdi>
    </li>
  {/each}
</ol>
<p><Text text="{people.about('takes-trick', trick.winner)} {reasonText(trick)}" /></p>

<style>
  ol {
    display: flex;
    justify-content: center;
    gap: 0.6rem;
  }
  li {
    display: grid;
    flex: 0 1 5rem;
    gap: 0.3rem;
    min-width: 0;
    text-align: center;
  }
  .won {
    font-weight: 700;
  }
  .won div {
    border-radius: 9% / 6.4%;
    box-shadow: 0 0 0 4px var(--gold);
    /* Seen only in forced colours, which drop shadows. */
    outline: 4px solid transparent;
  }
</style>
