<!-- A position in which the player once went wrong, as he saw it then. -->
<script lang="ts">
  import type { Move } from '../api/types';
  import { engine } from '../backend/device/engine';
  import type { Beat } from '../board/beat';
  import { restingBeat } from '../board/beats';
  import Board from '../board/Board.svelte';
  import Heading from '../board/Heading.svelte';
  import { People } from '../board/people';
  import { t } from '../i18n';
  import { explanation } from '../review/explanation';
  import { announce } from '../ui/announcer.svelte';
  import { attempt } from '../ui/attempt.svelte';
  import SettingsButton from '../ui/SettingsButton.svelte';
  import { type StoredDrill, storeDrill } from './store';
  import type { DrillAnswer, DrillQuestion } from './types';

  interface Props {
    key: string;
    drill: StoredDrill;
    question: DrillQuestion;
    /** How many are due, this one included. */
    due: number;
    onnext: () => void;
  }
  let { key, drill, question, due, onnext }: Props = $props();

  let answered: DrillAnswer | null = $state.raw(null);
  const people = $derived(People.againstBots(question.setup, question.scene.seat ?? 'N'));

  function verdict({ unit, decision, due: again }: DrillAnswer): string {
    if (decision.mistake) return explanation(unit, decision, people);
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
      const judged = await engine.coach('answerDrill', { hand, number, streak, choice });
      await storeDrill(key, { ...drill, streak: judged.streak, due: judged.due });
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
  proceed={answered ? { label: t('practise.next'), run: onnext } : undefined}
  roomy
>
  {#snippet bar()}
    <Heading back="#/progress" title={t(`game-${question.setup.game}`)} note={t('practise.left', { due })} />
  {/snippet}
  {#snippet menu()}<SettingsButton />{/snippet}
</Board>
