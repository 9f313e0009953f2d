<script lang="ts">
  import { untrack } from 'svelte';
  import type { PuzzleList } from '../../engine/types';
  import { soloBackend } from '../../hosts';
  import { t } from '../../ui/words';
  import { type Day, today } from '../../ui/days';
  import Icon from '../../ui/Icon.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import Puzzle from './Puzzle.svelte';
  import { isSolved, puzzlesHere, replenish } from './supply';

  /** `id` is a puzzle's, `daily`, or empty for the list. */
  let { id }: { id: string } = $props();

  /** By game and grade. A grade's links are drawn only while it is open. */
  const isOpen: Record<string, boolean> = $state({});

  async function load(day: Day) {
    const list = await soloBackend().puzzles(day);
    replenish(list);
    const chosen = id === 'daily' ? list.daily : id;
    return {
      list,
      puzzle: chosen ? { id: chosen, start: await soloBackend().playPuzzle(chosen, []) } : null,
    };
  }
</script>

{#snippet overview(list: PuzzleList)}
  {const puzzles = $derived(puzzlesHere(list))}
  <Page title={t('puzzles')} back={{ href: '#/learn', label: t('door-learn') }}>
    <p>{t('puzzles.note')}</p>
    <a class="button primary" href="#/puzzles/daily">
      {#if isSolved({ id: list.daily })}<Icon name="check" />{/if}{t('puzzles.daily')}
    </a>
    {#each new Set(puzzles.map(({ game }) => game)) as game (game)}
      {const ofGame = $derived(puzzles.filter((each) => each.game === game))}
      <section class="panel stack">
        <h2>{t(`game-${game}`)}</h2>
        {#each new Set(ofGame.map(({ difficulty }) => difficulty)) as level (level)}
          {const grade = $derived(ofGame.filter(({ difficulty }) => difficulty === level))}
          {const solved = $derived(grade.filter(isSolved).length)}
          <details bind:open={isOpen[`${game} ${level}`]}>
            <summary>
              <b>{t(`difficulty-${level}`)}</b>
              <span class="note">{t('puzzles.solved', { solved, count: grade.length })}</span>
              <Icon name={solved < grade.length ? 'next' : 'check'} />
            </summary>
            <div class="grade">
              {#each isOpen[`${game} ${level}`] ? grade : [] as puzzle, index (puzzle.id)}
                {const isDone = $derived(isSolved(puzzle))}
                <a
                  class={['button', { primary: isDone }]}
                  href="#/puzzles/{puzzle.id}"
                  aria-label={t(isDone ? 'puzzle-number.solved' : 'puzzle-number', { number: index + 1 })}
                >
                  {#if isDone}<Icon name="check" />{:else}{index + 1}{/if}
                </a>
              {/each}
            </div>
          </details>
        {/each}
      </section>
    {/each}
  </Page>
{/snippet}

<!-- The list follows the clock, but a puzzle is not taken from someone who is solving it. -->
<Loading until={load(id ? untrack(today) : today())}>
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
