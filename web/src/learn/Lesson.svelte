<!-- One set position on the real table: a task, the player's answer, and what came of it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Course, LessonAnswer, LessonQuestion, Move } from '../api/types';
  import { soloBackend } from '../backend';
  import type { Beat } from '../board/beat';
  import { beatsThrough, concluded, lastShown, restingBeat } from '../board/beats';
  import Board from '../board/Board.svelte';
  import Heading from '../board/Heading.svelte';
  import { People } from '../board/people';
  import { Stage } from '../board/stage.svelte';
  import { markFinished } from '../device/progress';
  import { startTable } from '../home/start';
  import { t } from '../i18n';
  import { comparisonText } from '../review/explanation';
  import { go } from '../router.svelte';
  import { attempt } from '../ui/attempt.svelte';
  import SettingsButton from '../ui/SettingsButton.svelte';

  let { course, id, question }: { course: Course; id: string; question: LessonQuestion } = $props();

  const stage = new Stage();
  let state: 'asked' | 'sent' | 'right' | 'wrong' = $state('asked');

  const asked = $derived(question.frames.at(-1)?.scene ?? question.start);
  const people = $derived(People.againstBots(question.setup, asked.seat ?? 'S'));
  const number = $derived(course.lessons.indexOf(id) + 1);
  const title = $derived(t(`lesson-${id}.title`));
  const task = { words: () => t(`lesson-${id}`) };

  onMount(() => {
    stage.cutTo([
      restingBeat(question.start),
      ...beatsThrough(question.frames, question.start, () => people),
    ]);
    return () => stage.stop();
  });

  async function answer(move: Move): Promise<void> {
    state = 'sent';
    await attempt(async () => {
      const answered = await soloBackend().answerLesson(id, move);
      if (answered.right) markFinished('lessons', id);
      stage.add(beatsAfter(move, answered));
      state = answered.right ? 'right' : 'wrong';
    });
    if (state === 'sent') state = 'asked';
  }

  function beatsAfter(move: Move, { right, frames, unit, tempting }: LessonAnswer): Beat[] {
    const tone = right ? 'right' : 'wrong';
    const gain = (): string => (tempting ? comparisonText(unit, { ...tempting, best: move }, people) : '');
    const caption = (): string => `${t(`lesson-${id}.${tone}`)} ${gain()}`.trim();
    const beats = beatsThrough(frames, asked, () => people);
    // A verdict on strategy is about the trick, and not about any draws after it.
    const isStrategy = course.id.endsWith('strategy');
    const end = isStrategy ? beats.findIndex(({ sound }) => sound === 'trick') : lastShown(beats);
    const shown = beats.slice(0, end + 1);
    const last = shown.at(-1);
    // A short verdict may follow why the trick was won. After anything else it would seem to speak of that.
    if (!last || (last.sound === 'trick' && !isStrategy)) return concluded(beats, caption, tone);
    return [...shown, { scene: last.scene, laid: last.laid, marked: last.marked, caption, tone, hold: 0 }];
  }

  function retry(): void {
    state = 'asked';
    stage.cutTo([restingBeat(asked)]);
  }

  const proceed = $derived.by(() => {
    if (stage.waiting) return stage.dismissal;
    if (!stage.settled) return undefined;
    if (state === 'wrong') return { label: t('try-again'), run: retry };
    if (state !== 'right') return undefined;
    if (number < course.lessons.length)
      return { label: t('lessons.next'), run: () => go(`learn/${course.id}/${number + 1}`) };
    return { label: t('lessons.play'), run: () => startTable(question.setup, 'bots', 'beginner') };
  });
  const mayAnswer = $derived(stage.settled && state === 'asked');
</script>

<svelte:head><title>{title} · Alkort</title></svelte:head>

{#if stage.beat}
  <Board
    {title}
    {people}
    beat={stage.beat}
    {proceed}
    onmove={mayAnswer ? answer : undefined}
    advice={mayAnswer ? task : null}
    lastTrick={false}
    roomy
  >
    {#snippet bar()}
      <Heading back="#/learn" {title} note={t('lessons.place', { number, count: course.lessons.length })} />
    {/snippet}
    {#snippet menu()}<SettingsButton />{/snippet}
  </Board>
{/if}
