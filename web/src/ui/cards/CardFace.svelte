<!-- A card as wide as its parent, face down for null. All that matters stands in its left strip. -->
<script lang="ts">
  import type { Card } from '../../engine/types';
  import { rankLetter } from '../words';
  import MarkShape from './MarkShape.svelte';
  import { type Mark, ROSE, suitPath } from './shapes';

  let { card, mark = null }: { card: Card | null; mark?: Mark | null } = $props();

  const HEADWEAR: Record<string, string> = {
    K: 'M54 50 51 22l11 11 8-17 8 17 11-11-3 28zM54 53h32v5H54z',
    Q: 'M55 50 51 30q9 2 12 10 1-12 7-19 6 7 7 19 3-8 12-10l-4 20zM55 53h30v5H55zM70 11l4 4-4 4-4-4z',
    J: 'M54 50q0-24 16-28 16 4 16 28zM52 53h36v5H52zM70 11l5 5-5 5-5-5z',
  };
  const headwear = $derived(card && HEADWEAR[card.charAt(0)]);
</script>

<svg viewBox="0 0 100 140" aria-hidden="true" class={card && `suit-${card.charAt(1)}`}>
  <rect class={['paper', mark]} x=".5" y=".5" width="99" height="139" rx="9" />
  {#if card}
    <text x="23" y="42" class={{ ten: card.startsWith('T') }}>{rankLetter(card)}</text>
    <path d={suitPath(card)} transform="translate(6 51) scale(.34)" />
    {#if mark}<g transform="translate(23 115) scale(.31)"><MarkShape {mark} /></g>{/if}
    <g class="art">
      {#if headwear}<path d={headwear} opacity=".85" />{/if}
      <path d={suitPath(card)} transform="translate(48 84) scale(.45)" />
    </g>
  {:else}
    <rect x="6" y="6" width="88" height="128" rx="5" fill="#9c3a2a" />
    <g fill="#f6efe0">
      <path d={ROSE} transform="translate(50 70) scale(.6)" />
      {#each [20, 120] as y (y)}
        <path d="M14 {y + 4}{'l6-8 6 8'.repeat(6)}" fill="none" stroke="#f6efe0" stroke-width="3" />
      {/each}
    </g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    fill: currentColor;
    border-radius: 9% / 6.4%;
    box-shadow: -1px 1px 5px #0b1a2048;
    forced-color-adjust: none;
  }
  .paper {
    fill: var(--card);
    stroke: #8d8672;
  }
  .paper.top {
    fill: var(--card-top);
  }
  text {
    font-size: 44px;
    font-weight: 700;
    text-anchor: middle;
  }
  .ten {
    font-size: 36px;
    letter-spacing: -2px;
  }
</style>
