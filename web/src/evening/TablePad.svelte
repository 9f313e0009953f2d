<!-- One table's result on the score pad. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { stayAwake } from '../companion/awake';
  import Scorer from '../companion/pad/Scorer.svelte';
  import RankingButton from '../companion/RankingButton.svelte';
  import { t } from '../i18n';
  import Awaited from '../ui/Awaited.svelte';
  import type { Evening } from './evening.svelte';
  import { TablePad } from './table-pad.svelte';

  let { evening, round, table }: { evening: Evening; round: number; table: number } = $props();

  let loaded: TablePad | undefined = $state.raw();
  const load = (): Promise<TablePad> =>
    untrack(async () => (loaded = await TablePad.load(evening, round, table)));

  $effect(stayAwake);
  $effect(() => {
    // After a failure, it is tried again when the connection is back.
    if (evening.isConnected && loaded?.isBehind) loaded.reload().catch(() => (evening.isConnected = false));
  });
</script>

<Awaited {load}>
  {#snippet children(pad)}
    {#if pad.mayWrite}
      <Scorer {pad} />
      <RankingButton rules={pad.score.setup} />
    {:else}
      <p>{t('evening-table.not-yours')}</p>
    {/if}
  {/snippet}
</Awaited>
