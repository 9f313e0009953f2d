<!-- At a table that has finished its round, it waits for the guest's next one. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { Evening } from './evening.svelte';
  import MoveToTable from './MoveToTable.svelte';

  let { id }: { id: string } = $props();
  const evening = untrack(() => Evening.of(id));

  onMount(() => evening.follow());
</script>

<MoveToTable {evening} />
