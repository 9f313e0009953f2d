<!-- The part of the first screen that needs a server. It is downloaded only where there is one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isDeviceTable } from '../../store/ids';
  import type { ListedMatch } from '../../store/matches';
  import { canNotify } from '../turns/notifications';
  import NotifyToggle from '../turns/NotifyToggle.svelte';
  import { showBadge, watchTurns } from '../turns/turns';
  import OpenTables from './OpenTables.svelte';

  let { matches }: { matches: ListedMatch[] } = $props();

  const hasFriends = $derived(
    matches.some(({ id, summary }) => !isDeviceTable(id) && summary?.others.length && !summary.outcome),
  );

  onMount(watchTurns);
  $effect(showBadge);
</script>

{#if hasFriends && canNotify}<div><NotifyToggle /></div>{/if}
<OpenTables except={matches.map(({ id }) => id)} />

<style>
  div {
    grid-column: 1 / -1;
  }
</style>
