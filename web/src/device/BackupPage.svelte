<!-- Everything on this device as one file, to keep or to take to another device. -->
<script lang="ts">
  import { t } from '../i18n';
  import { attempt } from '../ui/attempt.svelte';
  import { download } from '../ui/download';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import { exportDevice, importDevice } from './backup';
  import { reloadSettings } from './settings.svelte';

  let picker: HTMLInputElement;
  let imported: number | null = $state(null);

  const save = (): Promise<boolean> =>
    attempt(async () => {
      const today = new Date().toISOString().slice(0, 10);
      download(`alkort-${today}.json`, 'application/json', await exportDevice());
    });

  async function open(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    imported = null;
    await attempt(async () => {
      imported = await importDevice(file);
      reloadSettings();
    });
    // Or choosing the same file again would do nothing.
    picker.value = '';
  }
</script>

<Page title={t('backup')}>
  <p>{t('backup.about')}</p>
  <button class="button primary" onclick={save}><Icon name="download" />{t('backup.export')}</button>
  <p class="note">{t('backup.export-note')}</p>
  <button class="button" onclick={() => picker.click()}>{t('backup.import')}</button>
  <input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={open} />
  <p class="note">{t('backup.import-note')}</p>
  <p role="status"><b>{imported === null ? '' : t('backup.imported', { matches: imported })}</b></p>
</Page>
