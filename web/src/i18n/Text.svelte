<script lang="ts">
  import Chip from '../cards/Chip.svelte';
  import { pieces } from '.';

  let { text }: { text: string } = $props();
</script>

{#each pieces(text) as piece, index (index)}{#if index % 2}<Chip card={piece} />{:else}{piece}{/if}{/each}
