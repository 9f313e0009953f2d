<script lang="ts">
  import type { PuzzleList } from '../api/types';
  import { soloBackend } from '../backend';
  import { finished } from '../device/progress';
  import { t } from '../i18n';
  import Icon from '../ui/Icon.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import Puzzle from './Puzzle.svelte';

  /** `id` is a puzzle's, `daily`, or empty for the list. */
  let { id }: { id: string } = $props();

  const done = finished('puzzles');
  const LEVELS = [1, 2, 3, 4, 5];

  async function load() {
    const list = await soloBackend().puzzles();
    const chosen = id === 'daily' ? list.daily : id;
    return {
      list,
      puzzle: chosen ? { id: chosen, start: await soloBackend().playPuzzle(chosen, []) } : null,
    };
  }
</script>

{#snippet overview({ puzzles, daily }: PuzzleList)}
  <Page title={t('puzzles')}>
    <p>{t('puzzles.note')}</p>
    <a class="button primary" href="#/puzzles/daily">
      {#if done.includes(daily)}<Icon name="check" />{/if}{t('puzzles.daily')}
    </a>
    {#each new Set(puzzles.map(({ game }) => game)) as game (game)}
      <section class="panel stack">
        <h2>{t(`game-${game}`)}</h2>
        <ul class="plain">
          {#each LEVELS as level (level)}
            {const set = $derived(puzzles.filter((each) => each.game === game && each.difficulty === level))}
            {const open = $derived(set.filter((each) => !done.includes(each.id)))}
            {#if set[0]}
              <li>
                <a href="#/puzzles/{(open[0] ?? set[0]).id}">
                  <b>{t(`difficulty-${level}`)}</b>
                  <span class="note">
                    {t('puzzles.solved', { solved: set.length - open.length, count: set.length })}
                  </span>
                  <Icon name={open.length ? 'next' : 'check'} />
                </a>
              </li>
            {/if}
          {/each}
        </ul>
      </section>
    {/each}
  </Page>
{/snippet}

<Loading until={load()}>
  {#snippet children({ list, puzzle })}
    {#if puzzle}<Puzzle {list} {...puzzle} />{:else}{@render overview(list)}{/if}
  {/snippet}
</Loading>

<style>
  section {
    --gap: 0.3rem;
    padding-bottom: 0.3rem;
  }
  h2 {
    font-size: 1.25rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li a {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.75rem;
    text-decoration: none;
  }
  b {
    flex: 1;
  }
</style>
