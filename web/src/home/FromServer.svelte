<!-- The part of the first screen that needs a server. It is downloaded only where there is one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isDeviceTable } from '../device/logs';
  import type { SavedMatch } from '../device/matches';
  import { canNotify } from '../turns/notifications';
  import NotifyToggle from '../turns/NotifyToggle.svelte';
  import { showBadge, watchTurns } from '../turns/turns';
  import OpenTables from './OpenTables.svelte';

  let { matches, onchange }: { matches: (SavedMatch & { id: string })[]; onchange: () => void } = $props();

  const hasFriends = $derived(
    matches.some(({ id, friends, outcome }) => !isDeviceTable(id) && friends?.length && !outcome),
  );

  onMount(() => watchTurns(onchange));
  $effect(() => showBadge(matches));
</script>

{#if hasFriends && canNotify}<div><NotifyToggle /></div>{/if}
<OpenTables except={matches.map(({ id }) => id)} />

<style>
  div {
    grid-column: 1 / -1;
  }
</style>
