<!-- The matches that this device has a seat in. -->
<script lang="ts">
  import { backendOf } from '../backend';
  import { isDeviceTable } from '../device/logs';
  import { forget, type SavedMatch } from '../device/matches';
  import { list, shortDate, t } from '../i18n';
  import { attempt } from '../ui/attempt.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';

  type Listed = SavedMatch & { id: string };
  let { title, matches, onchange }: { title: string; matches: Listed[]; onchange: () => void } = $props();

  const AT_FIRST = 3;
  /** A list of years' matches is drawn a part at a time. */
  const MORE = 50;
  let shown = $state(AT_FIRST);
  let forgetting: string | null = $state(null);

  function summary({ hand = 0, friends = [], outcome, practice, score, level, updated }: Listed): string {
    const state = outcome ? t(`saved.${outcome}`) : hand ? t('saved.hand', { hand }) : t('saved.waiting');
    const bots = practice ? t('saved.practice') : level ? t(`level-${level}`) : t('saved.bots');
    const when = new Date(updated);
    const time = [when.getHours(), when.getMinutes()].map((part) => String(part).padStart(2, '0')).join(':');
    return [
      outcome && score ? `${state} ${score.join('–')}` : state,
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

{#if matches.length}
  <section class="stack">
    <h2>{title}</h2>
    <ul class="plain panel">
      {#each matches.slice(0, shown) as match (match.id)}
        <li>
          <a href="#/t/{match.id}">
            <b>{t(`game-${match.game ?? 'alkort'}`)}</b>
            <span class="note">{summary(match)}</span>
          </a>
          <button class="button quiet" aria-label={t('forget')} onclick={() => (forgetting = match.id)}>
            <Icon name="bin" />
          </button>
        </li>
      {/each}
    </ul>
    {#if matches.length > shown}
      <button class="button quiet" onclick={() => (shown += MORE)}>
        {matches.length > shown + MORE ? t('saved-more') : t('saved.all', { count: matches.length })}
      </button>
    {/if}
  </section>
{/if}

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
  section {
    --gap: 0.4rem;
    grid-column: 1 / -1;
  }
  h2 {
    font-size: 1.15rem;
  }
  ul {
    padding: 0 0.3rem 0 1rem;
  }
  li {
    display: flex;
    align-items: center;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  a {
    display: grid;
    flex: 1;
    padding-block: 0.5rem;
    line-height: 1.25;
    text-decoration: none;
  }
  li .button {
    color: var(--muted);
  }
</style>
