<script lang="ts">
  import Fan from '../ui/cards/Fan.svelte';
  import type { Card, Setup } from '../engine/types';
  import { motionMs } from '../store/settings.svelte';
  import Text from '../ui/words/Text.svelte';
  import type { Banner } from './beat';

  /** `bearing` is the way to the banner's seat, in degrees clockwise from the top. */
  let { banner, setup, bearing }: { banner: Banner; setup: Setup; bearing: number } = $props();

  const strongestFirst = (shown: Card[]): Card[] =>
    setup.ladder.flatMap(({ cards }) => cards.filter((card) => shown.includes(card)));
</script>

{#if banner.cards}
  <div class="panel stack">
    <b><Text text={banner.title()} /></b>
    <Fan cards={strongestFirst(banner.cards)} {setup} />
  </div>
{:else}
  <div class="lot">
    <svg
      viewBox="-50 -50 100 100"
      aria-hidden="true"
      style:rotate="{bearing}deg"
      style:--spin="{motionMs(1300)}ms"
    >
      <path d="M0-48 12 0H-12z" fill="#f2b83c" />
      <path d="M0 30 12 0H-12z" fill="#f6efe0" />
      <circle r="4" fill="#17495a" />
    </svg>
    <b><Text text={banner.title()} /></b>
  </div>
{/if}

<style>
  .panel {
    --gap: 0.5rem;
    --card-width: clamp(3.2rem, 16cqmin, 5rem);
    justify-items: center;
    padding: 0.7rem;
    box-shadow: var(--shadow);
  }
  .lot {
    display: grid;
    justify-items: center;
    max-width: 9rem;
    color: #f6efe0;
    line-height: 1.1;
    text-align: center;
  }
  svg {
    width: 28cqmin;
    animation: spin var(--spin) cubic-bezier(0.1, 0.6, 0.2, 1);
  }
  @keyframes spin {
    from {
      transform: rotate(-900deg);
    }
  }
</style>
