<script lang="ts">
  import { t } from '../../ui/words';
  import { shownLanguage } from '../../ui/words/language.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import { download } from '../../ui/download';
  import Icon from '../../ui/Icon.svelte';
  import type { Evening } from './evening.svelte';

  let { evening }: { evening: Evening } = $props();

  /** A spreadsheet expects semicolons where numbers have a decimal comma. */
  const hasDecimalComma = (): boolean => shownLanguage() === 'is' || (0.5).toLocaleString().includes(',');

  const save = (): Promise<boolean> =>
    attempt(async () => {
      const csv = await evening.host.standings(hasDecimalComma() ? 'semicolon' : 'comma');
      download('standings.csv', 'text/csv', csv);
    });
</script>

<button class="button" onclick={save}><Icon name="download" />{t('evening-standings')}</button>
