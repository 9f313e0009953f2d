<!-- Cards as an ordinary pack has them, with no mark of strength. -->
<script lang="ts">
  import type { Card } from '../../engine/types';
  import Fan from '../../ui/cards/Fan.svelte';

  let { cards }: { cards: Card[] } = $props();
</script>

<Fan {cards} setup={{ ladder: [] }} />
