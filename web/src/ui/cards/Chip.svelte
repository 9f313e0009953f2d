<!-- A card small enough for a line of text. -->
<script lang="ts">
  import type { Card } from '../../engine/types';
  import { cardName, rankLetter } from '../words';
  import { type Mark, suitPath } from './shapes';

  let { card, mark = null, gone = false }: { card: Card; mark?: Mark | null; gone?: boolean } = $props();
</script>

<span
  class={['chip', gone ? 'gone' : [`suit-${card.charAt(1)}`, mark]]}
  translate="no"
  role="img"
  aria-label={cardName(card)}
>
  {rankLetter(card)}<svg viewBox="0 0 100 100"><path d={suitPath(card)} /></svg>
</span>

<style>
  .chip {
    display: inline-flex;
    align-items: baseline;
    justify-content: center;
    gap: 0.06em;
    min-width: 1.9em;
    padding: 0 0.16em;
    border: 1px solid #a59e8a;
    border-radius: 0.25em;
    background: var(--card);
    font-weight: 700;
    line-height: 1.25;
    forced-color-adjust: none;
  }
  .top {
    background: var(--card-top);
  }
  .gone {
    border-style: dashed;
    background: linear-gradient(to top right, #0000 48%, currentColor 0 52%, #0000 0) var(--panel);
    color: var(--muted);
    font-weight: 400;
  }
  svg {
    width: 0.72em;
    fill: currentColor;
  }
</style>
