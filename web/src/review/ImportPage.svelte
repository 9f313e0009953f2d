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

  /** What a decoder puts in place of bytes that are not text. */
  const REPLACEMENT_CHARACTER = '\ufffd';

  /** Unlike `Blob.text`, a FileReader heeds the byte-order mark of a file saved as UTF-16. */
  async function readText(file: File): Promise<string> {
    checkSize(file.size);
    const decoded = await new Promise<string>((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result));
      reader.onerror = () => reject(reader.error);
      reader.readAsText(file);
    });
    if (decoded.includes(REPLACEMENT_CHARACTER)) throw new BackendError('not-text');
    return decoded;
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
