<!-- Shows `children` after a moment, so that a quick answer is not preceded by a flash of waiting. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  const DELAY_MS = 500;
  let isDue = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (isDue = true), DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if isDue}{@render children()}{/if}
