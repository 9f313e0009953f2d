<script lang="ts">
  import { ROSE } from '../../ui/cards/shapes';
  import Icon from '../../ui/Icon.svelte';
  import type { HandResult } from './results';

  let { emblem }: { emblem: NonNullable<HandResult['emblem']> } = $props();
</script>

<div class={emblem}>
  {#if emblem === 'rose'}
    <svg viewBox="-50 -50 100 100" aria-hidden="true"><path d={ROSE} /></svg>
  {:else}
    <Icon name="mitre" />
  {/if}
</div>

<style>
  div {
    --icon: 2.4rem;
    display: grid;
    flex: none;
    place-items: center;
    width: 3.75rem;
    height: 3.75rem;
    border: 3px double #8a5a08;
    border-radius: 50%;
    background: var(--gold);
    color: #1d2b31;
    animation: arrive 0.7s cubic-bezier(0.2, 1.4, 0.4, 1);
  }
  .fallen-mitre {
    border-color: var(--edge);
    background: var(--line);
    color: var(--muted);
    rotate: 110deg;
  }
  svg {
    width: var(--icon);
    fill: #17495a;
  }
  @keyframes arrive {
    from {
      scale: 0.2;
      rotate: -90deg;
    }
  }
</style>
