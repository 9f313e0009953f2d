<!-- Everything on this device as one file, to keep or to take to another device. -->
<script lang="ts">
  import { exportDevice } from '../../hosts/device/transfer';
  import { t } from '../../ui/words';
  import { attempt } from '../../ui/attempt.svelte';
  import { isoDate, today } from '../../ui/days';
  import { download } from '../../ui/download';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import Added from './Added.svelte';
  import { Adding } from './adding.svelte';

  let picker: HTMLInputElement;
  let exported: number | null = $state(null);
  const adding = new Adding();

  const save = (): Promise<boolean> =>
    attempt(async () => {
      const text = await exportDevice((done) => (exported = done)).finally(() => (exported = null));
      download(`alkort-${isoDate(today())}.json`, 'application/json', text);
    });

  async function open(): Promise<void> {
    const file = picker.files?.[0];
    if (file) await attempt(() => adding.add(file));
    // Or choosing the same file again would do nothing.
    picker.value = '';
  }
</script>

<Page title={t('backup')}>
  <p>{t('backup.about')}</p>
  <button class="button primary" onclick={save}><Icon name="download" />{t('backup.export')}</button>
  <p class="note">{t('backup.export-note')}</p>
  {#if exported !== null}<label class="stack">
      {t('backup.working')}<progress value={exported}></progress>
    </label>{/if}
  <button class="button" onclick={() => picker.click()}>{t('backup.import')}</button>
  <input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={open} />
  <p class="note">{t('backup.import-note')}</p>
  <Added {adding} />
</Page>
