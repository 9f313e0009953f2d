<!-- A guest sees the leaders and himself, and everyone if he asks. -->
<script lang="ts">
  import type { EveningBrief } from '../../hosts/evening-host';
  import { t } from '../../ui/words';
  import type { Evening } from './evening.svelte';
  import SaveStandings from './SaveStandings.svelte';
  import StandingsTable from './StandingsTable.svelte';
  import WithView from './WithView.svelte';
  import { scoringText } from './words';

  let { evening, brief }: { evening: Evening; brief: EveningBrief } = $props();

  let showsAll = $state(false);
</script>

{#if brief.round}
  <section class="panel stack">
    <h2>{t('standings')}</h2>
    {#if showsAll || brief.organiser}
      <WithView {evening}>
        {#snippet children({ standings })}<StandingsTable {evening} rows={standings} />{/snippet}
      </WithView>
    {:else}
      <StandingsTable {evening} rows={brief.standings} />
      {#if brief.ranked > brief.standings.length}
        <button class="button quiet" onclick={() => (showsAll = true)}>
          {t('evening-standings.all', { count: brief.ranked })}
        </button>
      {/if}
    {/if}
    <p class="note">{scoringText(brief)}</p>
    <SaveStandings {evening} />
  </section>
{/if}
