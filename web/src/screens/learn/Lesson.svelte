<!-- One set position on the real table: a task, the player's answer, and what came of it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Course, LessonAnswer, LessonQuestion, Move } from '../../engine/types';
  import { soloBackend } from '../../hosts';
  import type { Beat } from '../../board/beat';
  import { beatsThrough, concluded, lastShown, restingBeat } from '../../board/beats';
  import Board from '../../board/Board.svelte';
  import Heading from '../../board/Heading.svelte';
  import { People } from '../../board/people';
  import { Stage } from '../../board/stage.svelte';
  import { markFinished } from '../../store/progress';
  import { asPope, startTable } from '../new-table/start';
  import { t } from '../../ui/words';
  import { comparisonText } from '../../board/explanation';
  import { go } from '../../ui/router.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import SettingsButton from '../../ui/SettingsButton.svelte';

  interface Props {
    course: Course;
    id: string;
    question: LessonQuestion;
    /** The page that the player left for the lessons and goes back to, if any. */
    then: string;
    /** He came for this lesson, and not for its course. */
    isAlone: boolean;
  }
  let { course, id, question, then, isAlone }: Props = $props();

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
      if (answered.right) await markFinished('lessons', id);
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
    // One on a card given back is about that card, and not about the seven that comes next.
    const isItsSubject = ({ sound }: Beat): boolean => sound === (isStrategy ? 'trick' : 'card');
    const end = isStrategy || asked.phase.kind === 'give' ? beats.findIndex(isItsSubject) : lastShown(beats);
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
    if (isAlone) return { label: t('lessons.back'), run: () => go(then) };
    if (number < course.lessons.length)
      return {
        label: t('lessons.next'),
        run: () => go(`learn/${course.id}/${number + 1}${then && `/then/${then}`}`),
      };
    if (then) return { label: t('lessons.go-back'), run: () => go(then) };
    // The last lessons of Treikort teach the tribute, which a match may otherwise never reach.
    const rules = { game: question.setup.game, rules: {} };
    return course.id === 'treikort'
      ? { label: t('lessons.play-as-pope'), run: () => startTable(asPope(rules), 'bots', 'beginner') }
      : { label: t('lessons.play'), run: () => startTable(rules, 'bots', 'beginner') };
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
      <Heading
        back="#/{then || 'learn'}"
        {title}
        note={t('lessons.place', { number, count: course.lessons.length })}
      />
    {/snippet}
    {#snippet menu()}<SettingsButton />{/snippet}
  </Board>
{/if}
