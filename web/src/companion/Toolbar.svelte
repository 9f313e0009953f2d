<!-- Buttons that stay in view at the foot of a page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rootClass } from '../ui/root-class';

  let { children }: { children: Snippet } = $props();
</script>

<div class="row even" {@attach rootClass('has-toolbar')}>{@render children()}</div>

<style>
  div {
    position: sticky;
    bottom: 0;
    z-index: 1;
    margin-bottom: -3rem;
    padding: 0.5rem 0 max(0.5rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--ground);
  }
  div > :global(.button) {
    padding-inline: 0.5rem;
  }
  /* Keeps the focused control from under the bar. */
  :global(.has-toolbar) {
    scroll-padding-bottom: 5rem;
  }
</style>
