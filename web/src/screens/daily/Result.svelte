<!-- A finished set: the scores, and what can be sent to others. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../../hosts/address';
  import { t } from '../../ui/words';
  import { showFailure } from '../../ui/attempt.svelte';
  import Awaited from '../../ui/Awaited.svelte';
  import CopyLink from '../../ui/CopyLink.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import type { Comparison } from '../../engine/types';
  import { type Day, isoDate, today } from '../../ui/days';
  import Scores from './Scores.svelte';
  import SendLink from './SendLink.svelte';
  import { calendar, compare, homeOf, linksOf, removeLinks } from './sets';
  import { columnName, resultToShare, setTitle } from './words';

  let { id, comparison: atFirst }: { id: string; comparison: Comparison } = $props();

  let comparison = $derived(atFirst);

  // An answer may be removed, or opened in another tab.
  $effect(() => {
    const links = linksOf(id);
    untrack(() => compare(id)).then((fresh) => links === linksOf(id) && (comparison = fresh), showFailure);
  });

  let sending: { answering: string | null } | null = $state(null);
  let isSharing = $state(false);
  const home = $derived(homeOf(id, comparison));

  async function textToShare(day: Day): Promise<string> {
    const { streak } = await calendar(today());
    return `${resultToShare(comparison, streak)}\n${await addressOf(`daily/${isoDate(day)}`)}`;
  }
</script>

<Page
  title={setTitle(comparison.setup.game, comparison.day)}
  back={{ href: `#/${home}`, label: t(home === 'today' ? 'door-today' : home) }}
>
  <Scores {comparison} onremove={({ links }) => removeLinks(id, links)} />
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
    <a class="button" href="#/open">{t('challenge-answer.add')}</a>
  </div>
</Page>

{#if sending}
  <SendLink {id} answering={sending.answering} onclose={() => (sending = null)} />
{:else if isSharing && comparison.day !== null}
  {const day = $derived(comparison.day)}
  <Dialog title={t('daily-share')} onclose={() => (isSharing = false)}>
    <p>{t('daily-share.note')}</p>
    <Awaited load={() => textToShare(day)}>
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
