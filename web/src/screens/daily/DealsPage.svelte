<!-- One set of five deals: a table for each until they are played, and then the result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../ui/words';
  import Awaited from '../../ui/Awaited.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Loading from '../../ui/Loading.svelte';
  import TablePage from '../table/TablePage.svelte';
  import Lines from './Lines.svelte';
  import Result from './Result.svelte';
  import { compare, followSet, HANDS, homeOf, nextTable } from './sets';
  import { setTitle } from './words';

  let { id }: { id: string } = $props();

  const load = async () => ({ next: await nextTable(id), comparison: await compare(id) });

  let loaded = $state.raw(untrack(load));
  const goOn = (): void => void (loaded = load());
</script>

{#key loaded}
  <Loading until={loaded}>
    {#snippet children({ next, comparison })}
      {#if next}
        {const title = $derived(t('daily-hand', { hand: next.hand }))}
        {const note = $derived(setTitle(comparison.setup.game, comparison.day))}
        {#snippet result()}
          <Dialog {title} onclose={goOn}>
            <Awaited load={() => untrack(() => followSet(id).then(() => compare(id)))}>
              {#snippet children(outcome)}
                {const expert = $derived(outcome.columns[1])}
                {#if expert}<Lines comparison={outcome} other={expert} hand={next.hand - 1} />{/if}
              {/snippet}
            </Awaited>
            {#snippet actions()}
              <button class="button primary" data-first onclick={goOn}>
                {t(next.hand < HANDS ? 'next.hand' : 'next.result')}
              </button>
            {/snippet}
          </Dialog>
        {/snippet}
        <TablePage
          id={next.table}
          singleHand={{ title, note, back: `#/${homeOf(id, comparison)}`, result, onGone: goOn }}
        />
      {:else}
        <Result {id} {comparison} />
      {/if}
    {/snippet}
  </Loading>
{/key}
