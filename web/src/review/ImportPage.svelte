<script lang="ts">
  import { soloBackend } from '../backend';
  import { BackendError } from '../backend/error';
  import { t } from '../i18n';
  import { errorText } from '../i18n/errors';
  import Text from '../i18n/Text.svelte';
  import { go } from '../router.svelte';
  import { attempt } from '../ui/attempt.svelte';
  import Page from '../ui/Page.svelte';
  import { checkSize, pack } from './packing';

  let text = $state('');
  let failure: unknown = $state.raw(null);

  const open = (read: () => Promise<string> | string): Promise<boolean> =>
    attempt(async (left) => {
      failure = null;
      try {
        text = await read();
        checkSize(new Blob([text]).size);
        await soloBackend().replay({ record: text, hand: 1 });
        if (!left.aborted) go(`record/${pack(text)}`);
      } catch (error) {
        // Shown beside the text, which is where it can be mended.
        failure = error;
      }
    });

  /** A record is UTF-8 unless it begins with one of these. */
  const BYTE_ORDER_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

  async function readText(file: File): Promise<string> {
    checkSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    try {
      return new TextDecoder(BYTE_ORDER_MARKS[bytes.slice(0, 2).join()], { fatal: true }).decode(bytes);
    } catch {
      throw new BackendError('not-text');
    }
  }

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) void open(() => readText(file));
    // So that the same file can be chosen again once it is mended.
    input.value = '';
  }
</script>

<Page title={t('import')}>
  <p>{t('import.note')}</p>
  <label class="field">{t('import.file')}<input type="file" {onchange} /></label>
  <label class="field">
    {t('import.paste')}
    <textarea rows="9" spellcheck="false" autocapitalize="off" bind:value={text}></textarea>
  </label>
  <p role="alert">
    {#if failure}<Text text={errorText(failure)} />{/if}
  </p>
  <button class="button primary" disabled={!text.trim()} onclick={() => open(() => text)}>
    {t('import.open')}
  </button>
</Page>

<style>
  textarea {
    font: 1rem monospace;
  }
  [role='alert'] {
    color: var(--alert);
    font-weight: 650;
    overflow-wrap: anywhere;
  }
</style>
