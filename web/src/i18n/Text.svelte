<script lang="ts">
  import Chip from '../cards/Chip.svelte';
  import { pieces } from '.';

  let { text }: { text: string } = $props();

  /** Punctuation after a card stays on the card's line. */
  const PUNCTUATION = /^[.,:!]*/;
  const parts = $derived(pieces(text));
</script>

{#each parts as part, index (index)}
  {#if index % 2}
    <span><Chip card={part} />{parts[index + 1]?.match(PUNCTUATION)?.[0]}</span>
  {:else}
    {index ? part.replace(PUNCTUATION, '') : part}
  {/if}
{/each}

<style>
  span {
    white-space: nowrap;
  }
</style>
