<!-- One set of five deals: the table until they are played, and then the result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Loading from '../ui/Loading.svelte';
  import DealsTable from './DealsTable.svelte';
  import Result from './Result.svelte';
  import { advance, compare } from './sets';

  let { id }: { id: string } = $props();

  async function load() {
    const turn = await advance(id);
    return { turn, comparison: await compare(id) };
  }

  let loaded = $state.raw(untrack(load));
</script>

{#key loaded}
  <Loading until={loaded}>
    {#snippet children({ turn, comparison })}
      {#if turn}
        <DealsTable {id} start={turn} earlier={comparison} onleave={() => (loaded = load())} />
      {:else}
        <Result {id} {comparison} />
      {/if}
    {/snippet}
  </Loading>
{/key}
