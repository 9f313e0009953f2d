<!-- Words that can change while they are shown, or that can name a card. -->
<script lang="ts">
  import Chip from '../cards/Chip.svelte';
  import { pieces } from '.';

  let { text }: { text: string } = $props();

  /** Punctuation after a card stays on the card's line. */
  const PUNCTUATION = /^[.,:!]*/;
  const parts = $derived(pieces(text));
</script>

<!-- A browser that translates the page swaps text nodes for its own, so new words get a new element. -->
{#key text}
  <span>
    {#each parts as part, index (index)}
      {#if index % 2}
        <span class="card"><Chip card={part} />{parts[index + 1]?.match(PUNCTUATION)?.[0]}</span>
      {:else}
        {index ? part.replace(PUNCTUATION, '') : part}
      {/if}
    {/each}
  </span>
{/key}

<style>
  .card {
    white-space: nowrap;
  }
</style>
