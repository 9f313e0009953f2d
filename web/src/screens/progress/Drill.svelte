<!-- A position in which the player once went wrong, as he saw it then. -->
<script lang="ts">
  import type { DrillAnswer, DrillQuestion, Move } from '../../engine/types';
  import { callEngine } from '../../hosts/device/engine';
  import type { Beat } from '../../board/beat';
  import { restingBeat } from '../../board/beats';
  import Board from '../../board/Board.svelte';
  import Heading from '../../board/Heading.svelte';
  import { People } from '../../board/people';
  import { t } from '../../ui/words';
  import { explanation } from '../../board/explanation';
  import { announce } from '../../ui/announcer.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import SettingsButton from '../../ui/SettingsButton.svelte';
  import { type OpenDrill, storeDrill } from './store';

  interface Props {
    drill: OpenDrill;
    question: DrillQuestion;
    /** Its place in the sitting, from 1. */
    number: number;
    count: number;
    onnext: (wasRight: boolean) => void;
  }
  let { drill, question, number, count, onnext }: Props = $props();

  let answered: DrillAnswer | null = $state.raw(null);
  const people = $derived(People.againstBots(question.setup, question.scene.seat ?? 'N'));

  function verdict({ unit, decision, due: again }: DrillAnswer): string {
    if (decision.mistake) return `${t('practise.wrong')} ${explanation(unit, decision, people)}`;
    return t(again === null ? 'practise.learnt' : 'practise.right');
  }

  const beat: Beat = $derived.by(() => {
    const [resting, answer] = [restingBeat(question.scene), answered];
    if (!answer) return resting;
    return { ...resting, caption: () => verdict(answer), tone: answer.decision.mistake ? 'wrong' : 'right' };
  });

  const answer = (choice: Move): Promise<boolean> =>
    attempt(async () => {
      const { hand, number, streak } = drill;
      const judged = await callEngine('answerDrill', { hand, number, streak, choice });
      await storeDrill(drill, { streak: judged.streak, due: judged.due });
      answered = judged;
      announce(verdict(judged));
    });
</script>

<svelte:head><title>{t('practise')} · Alkort</title></svelte:head>

<Board
  title={t('practise')}
  {people}
  {beat}
  onmove={answered ? undefined : answer}
  proceed={answered
    ? { label: t('practise.next'), run: () => onnext(!answered?.decision.mistake) }
    : undefined}
  roomy
>
  {#snippet bar()}
    <Heading
      back="#/learn"
      title={t(`game-${question.setup.game}`)}
      note={t('practise.place', { number, count })}
    />
  {/snippet}
  {#snippet menu()}<SettingsButton />{/snippet}
</Board>
