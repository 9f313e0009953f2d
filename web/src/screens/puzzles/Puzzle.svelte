<!-- An ending with open hands, against a defence that makes no mistake. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Move, PuzzleAttempt, PuzzleList } from '../../engine/types';
  import { soloBackend } from '../../hosts';
  import { type Beat, endsTrick } from '../../board/beat';
  import { concluded, openBeats, restingBeat } from '../../board/beats';
  import Board from '../../board/Board.svelte';
  import Heading from '../../board/Heading.svelte';
  import { People } from '../../board/people';
  import { promptFor } from '../../board/prompt';
  import { Stage } from '../../board/stage.svelte';
  import Tool from '../../board/Tool.svelte';
  import { markFinished } from '../../store/progress';
  import { t } from '../../ui/words';
  import { go } from '../../ui/router.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import SettingsButton from '../../ui/SettingsButton.svelte';
  import { isSolved, puzzlesHere } from './supply';

  let { list, id, start }: { list: PuzzleList; id: string; start: PuzzleAttempt } = $props();

  const stage = new Stage();
  let now = $state.raw(untrack(() => start));
  let moves: Move[] = $state.raw([]);
  let sent = $state(false);

  const people = $derived(People.againstBots(start.setup, start.seat));
  const title = $derived(t(id === list.daily ? 'puzzles.daily' : 'puzzles'));
  const goal = (): string =>
    t(start.setup.partners ? 'puzzle-goal.we' : 'puzzle-goal', { need: start.need, of: start.of });
  const mayMove = $derived(stage.settled && !sent && now.status === 'playing');

  function restart(): void {
    [now, moves] = [start, []];
    stage.cutTo(start.steps.slice(-1).map(({ scene, cards }) => ({ ...restingBeat(scene), open: cards })));
  }

  onMount(() => {
    restart();
    return () => stage.stop();
  });

  function beatsTo(next: PuzzleAttempt, move: Move): Beat[] {
    const from = now.steps.length - 1;
    const beats = openBeats([...next.steps, ...next.refutation].slice(from), () => people);
    if (next.status === 'playing') return beats;
    if (next.status === 'solved') return concluded(beats, () => t('puzzle-solved'), 'right');
    // Said throughout, or the tricks won along the way would look like success.
    const warning = (): string => t('puzzle-refuted', { card: move });
    const shown = concluded(beats, () => t('puzzle-failed', { card: move }), 'wrong');
    return shown.map((beat) =>
      beat.tone
        ? beat
        : {
            ...beat,
            aside: beat.caption ?? beat.aside,
            caption: warning,
            tone: 'wrong',
            waits: endsTrick(beat),
          },
    );
  }

  async function play(move: Move): Promise<void> {
    sent = true;
    await attempt(async () => {
      const next = await soloBackend().playPuzzle(id, [...moves, move]);
      if (next.status === 'solved') await markFinished('puzzles', id);
      stage.add(beatsTo(next, move));
      [now, moves] = [next, [...moves, move]];
    });
    sent = false;
  }

  /** To the next unsolved puzzle of this game, coming round in the end to those that were skipped. */
  function onward(): void {
    const all = puzzlesHere(list);
    const index = all.findIndex((each) => each.id === id);
    const others = [...all.slice(index + 1), ...all.slice(0, Math.max(index, 0))];
    const next = others.find((each) => each.game === start.setup.game && !isSolved(each));
    go(next ? `puzzles/${next.id}` : 'puzzles');
  }

  const proceed = $derived.by(() => {
    if (stage.waiting) return stage.dismissal;
    if (now.status === 'failed') return { label: t('try-again'), run: restart };
    return stage.settled && now.status === 'solved' ? { label: t('puzzles.next'), run: onward } : undefined;
  });
  const advice = $derived.by(() => {
    const scene = stage.beat?.scene;
    const progress = (): string => (moves.length ? t('puzzle-goal.so-far', { taken: now.taken }) : '');
    return mayMove && scene ? { words: () => `${goal()} ${progress()} ${promptFor(scene, people)}` } : null;
  });
</script>

<svelte:head><title>{title} · Alkort</title></svelte:head>

{#if stage.beat}
  <Board {title} {people} beat={stage.beat} {proceed} {advice} onmove={mayMove ? play : undefined} roomy>
    {#snippet bar()}
      <Heading
        back={id === list.daily ? '#/today' : '#/puzzles'}
        {title}
        note="{t(`game-${start.setup.game}`)} · {t(`difficulty-${start.difficulty}`)}"
      />
    {/snippet}
    {#snippet menu()}<SettingsButton />{/snippet}
    {#snippet tools()}
      <Tool icon="undo" label={t('puzzles.restart')} disabled={!moves.length || sent} onclick={restart} />
      <Tool icon="next" label={t('puzzle-skip')} onclick={onward} />
    {/snippet}
  </Board>
{/if}
