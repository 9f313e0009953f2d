<!-- Buttons that stay in view at the foot of the screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rootClass } from '../../ui/root-class';

  let { children }: { children: Snippet } = $props();
  let height = $state(0);
</script>

<div class="room" style:height="{height}px" {@attach rootClass('has-toolbar')}>
  <div class="bar row even" bind:offsetHeight={height}>{@render children()}</div>
</div>

<style>
  .room {
    margin-bottom: -3rem;
  }
  .bar {
    position: fixed;
    inset: auto 0 0;
    z-index: 1;
    padding: 0.5rem max(min(1rem, 5vw), 50vw - 21rem) max(0.5rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--ground);
  }
  .bar > :global(.button) {
    padding-inline: 0.5rem;
  }
  /* Keeps the focused control from under the bar. */
  :global(.has-toolbar) {
    scroll-padding-bottom: 5rem;
  }
</style>
