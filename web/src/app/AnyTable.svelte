<!-- A table's address does not say whether it belongs to a card evening. -->
<script lang="ts">
  import AtTable from '../screens/evening/AtTable.svelte';
  import TablePage from '../screens/table/TablePage.svelte';

  let { id }: { id: string } = $props();
</script>

<TablePage {id}>
  {#snippet beside(session, room)}
    {#if room.evening}<AtTable {session} {room} place={room.evening} />{/if}
  {/snippet}
</TablePage>
