<!-- One box for a link, a record or a backup. An installed app has no address bar to paste a link into. -->
<script lang="ts">
  import { soloBackend } from '../../hosts';
  import { linkTo } from '../../hosts/address';
  import { BackendError } from '../../engine/error';
  import { t } from '../../ui/words';
  import { errorText } from '../../ui/words/errors';
  import Text from '../../ui/words/Text.svelte';
  import { go } from '../../ui/router.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import Page from '../../ui/Page.svelte';
  import Added from '../backup/Added.svelte';
  import { Adding } from '../backup/adding.svelte';
  import { openLink } from '../daily/sets';
  import { checkSize, pack } from '../review/packing';
  import { type Link, linksIn, opensHere } from './links';

  const BACKUP = /^\s*\{/;
  /** Only a record has lines such as these. Its comments may hold links. */
  const RECORD = /^[ \t]*([\w"']+[ \t]*=|\[\[hand\]\])/m;
  /** A record is UTF-8 unless it begins with one of these. */
  const BYTE_ORDER_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

  let text = $state('');
  let failure: unknown = $state.raw(null);
  let elsewhere: URL | null = $state.raw(null);
  const adding = new Adding();

  /** `read` gives the page to go to, if there is one. */
  const open = (read: () => Promise<string | null>): Promise<boolean> =>
    attempt(async (left) => {
      failure = elsewhere = adding.added = null;
      try {
        const path = await read();
        if (path && !left.aborted) go(path);
      } catch (error) {
        // Shown beside the text, which is where it can be mended.
        failure = error;
      }
    });

  const addBackup = (file: Blob): Promise<null> => adding.add(file).then(() => null);

  async function readText(): Promise<string | null> {
    if (BACKUP.test(text)) return addBackup(new Blob([text]));
    checkSize(new Blob([text]).size);
    if (!RECORD.test(text)) return readLinks(linksIn(text));
    await soloBackend().replay({ record: text, hand: 1 });
    return `record/${await pack(text)}`;
  }

  async function readLinks(links: Link[]): Promise<string | null> {
    const [first] = links;
    if (!first) throw new BackendError('nothing-to-open');
    // A whole class's answers can be pasted at once.
    const answers = links.flatMap(({ path }) => path.match(/^challenge\/([^/]*)/)?.[1] ?? []);
    if (answers.length > 1) await addAnswers(answers);
    if (await opensHere(first)) return first.path;
    elsewhere = new URL(linkTo(first.path, first.site));
    return null;
  }

  /** A link that is cut short does not keep the others out. */
  async function addAnswers(answers: string[]): Promise<void> {
    const refused: number[] = [];
    for (const [index, answer] of answers.entries())
      await openLink(answer).catch(() => refused.push(index + 1));
    if (refused.length) throw new BackendError('answers-refused', 'refused', { numbers: refused.join(', ') });
  }

  async function readFile(file: File): Promise<string | null> {
    if (BACKUP.test(await file.slice(0, 100).text())) return addBackup(file);
    checkSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    try {
      text = new TextDecoder(BYTE_ORDER_MARKS[bytes.slice(0, 2).join()], { fatal: true }).decode(bytes);
    } catch {
      throw new BackendError('not-text');
    }
    return readText();
  }

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    if (file) await open(() => readFile(file));
    // So that the same file can be chosen again once it is mended.
    input.value = '';
  }
</script>

<Page title={t('open')}>
  <p>{t('open.note')}</p>
  <label class="field">
    {t('open.paste')}
    <textarea rows="6" spellcheck="false" autocapitalize="off" bind:value={text}></textarea>
  </label>
  <button class="button primary" disabled={!text.trim()} onclick={() => open(readText)}>
    {t('open.button')}
  </button>
  <div class="stack" role="alert">
    {#if failure}
      <p><Text text={errorText(failure)} /></p>
    {:else if elsewhere}
      <p>{t('open.elsewhere', { site: elsewhere.host })}</p>
      <a class="button" href={elsewhere.href} target="_blank" rel="noreferrer">{t('open.there')}</a>
    {/if}
  </div>
  <label class="field">{t('open.file')}<input type="file" {onchange} /></label>
  <Added {adding} />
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
