<script lang="ts">
  import { t } from '../i18n';
  import { shownLanguage } from '../i18n/language.svelte';
  import { attempt } from '../ui/attempt.svelte';
  import { download } from '../ui/download';
  import Icon from '../ui/Icon.svelte';
  import type { EveningView } from './api';
  import type { Evening } from './evening.svelte';
  import StandingsTable from './StandingsTable.svelte';
  import { scoringText } from './words';

  let { evening, view }: { evening: Evening; view: EveningView } = $props();

  /** A spreadsheet expects semicolons where numbers have a decimal comma. */
  const hasDecimalComma = (): boolean => shownLanguage() === 'is' || (0.5).toLocaleString().includes(',');

  const save = (): Promise<boolean> =>
    attempt(async () => {
      const csv = await evening.api.standings(hasDecimalComma() ? 'semicolon' : 'comma');
      download('standings.csv', 'text/csv', csv);
    });
</script>

{#if view.rounds.length}
  <section class="panel stack">
    <h2>{t('standings')}</h2>
    <StandingsTable {evening} rows={view.standings} />
    <p class="note">{scoringText(view)}</p>
    <button class="button" onclick={save}><Icon name="download" />{t('evening-standings')}</button>
  </section>
{/if}
