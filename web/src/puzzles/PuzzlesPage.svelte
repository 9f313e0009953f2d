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
  /** By game and grade. A grade's links are drawn only while it is open. */
  const isOpen: Record<string, boolean> = $state({});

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
      {const ofGame = $derived(puzzles.filter((each) => each.game === game))}
      <section class="panel stack">
        <h2>{t(`game-${game}`)}</h2>
        {#each new Set(ofGame.map(({ difficulty }) => difficulty)) as level (level)}
          {const grade = $derived(ofGame.filter(({ difficulty }) => difficulty === level))}
          {const solved = $derived(grade.filter((each) => done.includes(each.id)).length)}
          <details bind:open={isOpen[`${game} ${level}`]}>
            <summary>
              <b>{t(`difficulty-${level}`)}</b>
              <span class="note">{t('puzzles.solved', { solved, count: grade.length })}</span>
              <Icon name={solved < grade.length ? 'next' : 'check'} />
            </summary>
            <div class="grade">
              {#each isOpen[`${game} ${level}`] ? grade : [] as puzzle, index (puzzle.id)}
                {const isSolved = $derived(done.includes(puzzle.id))}
                <a
                  class={['button', { primary: isSolved }]}
                  href="#/puzzles/{puzzle.id}"
                  aria-label={t(isSolved ? 'puzzle-number.solved' : 'puzzle-number', { number: index + 1 })}
                >
                  {#if isSolved}<Icon name="check" />{:else}{index + 1}{/if}
                </a>
              {/each}
            </div>
          </details>
        {/each}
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
  details + details {
    border-top: 1px solid var(--line);
  }
  summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5rem;
    min-height: 2.75rem;
    color: var(--accent);
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .grade {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.75rem, 1fr));
    gap: 0.35rem;
    padding-bottom: 0.7rem;
  }
  .grade a {
    padding: 0;
  }
  b {
    flex: 1;
  }
</style>
