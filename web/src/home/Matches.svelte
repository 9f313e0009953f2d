<!-- The matches that this device has a seat in. -->
<script lang="ts">
  import { backendOf } from '../backend';
  import { isDeviceTable } from '../device/logs';
  import { forget, type SavedMatch } from '../device/matches';
  import { list, shortDate, t } from '../i18n';
  import { attempt } from '../ui/attempt.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import MatchList from './MatchList.svelte';

  type Listed = SavedMatch & { id: string };
  let { title, matches, onchange }: { title: string; matches: Listed[]; onchange: () => void } = $props();

  let forgetting: string | null = $state(null);

  function summary({ hand = 0, friends = [], outcome, practice, score, level, updated }: Listed): string {
    const state = outcome ? t(`saved.${outcome}`) : hand ? t('saved.hand', { hand }) : t('saved.waiting');
    const bots = practice ? t('saved.practice') : level ? t(`level-${level}`) : t('saved.bots');
    const when = new Date(updated);
    const time = [when.getHours(), when.getMinutes()].map((part) => String(part).padStart(2, '0')).join(':');
    return [
      score?.length ? `${state}${outcome ? '' : ' ·'} ${score.join('–')}` : state,
      friends.length ? list(friends) : bots,
      `${shortDate(when)} ${time}`,
    ].join(' · ');
  }

  async function confirm(id: string): Promise<void> {
    if (isDeviceTable(id) && !(await attempt(() => backendOf(id).table(id, null).delete()))) return;
    forget(id);
    forgetting = null;
    onchange();
  }
</script>

<MatchList {title} {matches} {summary}>
  {#snippet action({ id })}
    <button class="button quiet" aria-label={t('forget')} onclick={() => (forgetting = id)}>
      <Icon name="bin" />
    </button>
  {/snippet}
</MatchList>

{#if forgetting}
  {const id = $derived(forgetting)}
  <Dialog title={t('forget')} onclose={() => (forgetting = null)}>
    <p>{t(isDeviceTable(id) ? 'forget-solo' : 'forget.warning')}</p>
    {#snippet actions()}
      <button class="button" data-first onclick={() => (forgetting = null)}>{t('cancel')}</button>
      <button class="button danger" onclick={() => confirm(id)}>{t('forget.confirm')}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .quiet {
    color: var(--muted);
  }
</style>
