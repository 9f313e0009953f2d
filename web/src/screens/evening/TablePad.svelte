<!-- One table's result on the score pad. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { stayAwake } from '../real-cards/awake';
  import PadTable from '../real-cards/pad/PadTable.svelte';
  import Scorer from '../real-cards/pad/Scorer.svelte';
  import { linesOf } from '../real-cards/pad/sheet';
  import RankingButton from '../real-cards/RankingButton.svelte';
  import { t } from '../../ui/words';
  import Awaited from '../../ui/Awaited.svelte';
  import type { Evening } from './evening.svelte';
  import { TablePad } from './table-pad.svelte';

  let { evening, round, table }: { evening: Evening; round: number; table: number } = $props();

  let loaded: TablePad | undefined = $state.raw();
  const load = (): Promise<TablePad> =>
    untrack(async () => (loaded = await TablePad.load(evening, round, table)));

  /** It changes when the pad does, or who may write on it. */
  const news = $derived.by(() => {
    const { brief, view } = evening;
    if (brief?.round !== round) return `${brief?.seq}`;
    const own = brief.you?.table;
    const known = own?.number === table ? own : view?.rounds.at(-1)?.tables[table - 1];
    return `${known?.revision} ${brief.over}`;
  });

  $effect(stayAwake);
  $effect(() => {
    // After a failure, it is tried again when the connection is back.
    if (!news || !evening.isConnected) return;
    untrack(() => loaded?.reload().catch(() => (evening.isConnected = false)));
  });
</script>

<Awaited {load}>
  {#snippet children(pad)}
    {#if pad.mayWrite}
      <Scorer {pad} />
      <RankingButton rules={pad.score.setup} />
    {:else}
      <div class="panel stack">
        <PadTable lines={linesOf(pad)} />
        <p class="note">{t('evening-table.not-yours')}</p>
      </div>
    {/if}
  {/snippet}
</Awaited>
