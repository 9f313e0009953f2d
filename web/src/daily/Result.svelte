<!-- A finished set: the scores, and what can be sent to others. -->
<script lang="ts">
  import { addressOf } from '../app/address';
  import { t } from '../i18n';
  import Awaited from '../ui/Awaited.svelte';
  import CopyLink from '../ui/CopyLink.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import type { Comparison } from './calls';
  import { today } from './days';
  import Scores from './Scores.svelte';
  import SendLink from './SendLink.svelte';
  import { calendar } from './sets';
  import { columnName, resultToShare, setTitle } from './words';

  let { id, comparison }: { id: string; comparison: Comparison } = $props();

  let sending: { answering: string | null } | null = $state(null);
  let isSharing = $state(false);

  async function textToShare(): Promise<string> {
    const { streak } = await calendar(today());
    return `${resultToShare(comparison, streak)}\n${await addressOf('daily')}`;
  }
</script>

<Page title={setTitle(comparison.setup.game, comparison.day)}>
  <Scores {comparison} />
  <div class="row even">
    {#each comparison.columns.filter(({ challenge }) => challenge) as friend (friend.challenge)}
      <button class="button primary answer" onclick={() => (sending = { answering: friend.challenge })}>
        {t('challenge-answer.to', { name: columnName(friend) })}
      </button>
    {/each}
    <button class="button" onclick={() => (sending = { answering: null })}>
      <Icon name="friends" />{t('challenge')}
    </button>
    {#if comparison.day !== null}
      <button class="button" onclick={() => (isSharing = true)}>
        <Icon name="link" />{t('daily-share')}
      </button>
    {/if}
    <a class="button" href="#/daily">{t('daily')}</a>
  </div>
</Page>

{#if sending}
  <SendLink {id} answering={sending.answering} onclose={() => (sending = null)} />
{:else if isSharing}
  <Dialog title={t('daily-share')} onclose={() => (isSharing = false)}>
    <p>{t('daily-share.note')}</p>
    <Awaited load={textToShare}>
      {#snippet children(text)}
        <CopyLink url={text} label={t('daily-share.text')} action={t('daily-share.copy')} />
      {/snippet}
    </Awaited>
  </Dialog>
{/if}

<style>
  .answer {
    overflow-wrap: anywhere;
  }
</style>
