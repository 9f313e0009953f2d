<!-- One hand in a tap or two: who won and by what run, or the tricks of all the players but the last. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PadHand, Seat, Tally } from '../../../engine/types';
  import { BackendError } from '../../../engine/error';
  import { t } from '../../../ui/words';
  import { errorText } from '../../../ui/words/errors';
  import Text from '../../../ui/words/Text.svelte';
  import { attempt } from '../../../ui/attempt.svelte';
  import type { PadEditor } from './editor.svelte';
  import Question from './Question.svelte';
  import { pointsOfHands } from './sheet';

  /** `index` is that of the hand to add or replace. */
  let { editor, index, ondone }: { editor: PadEditor; index: number; ondone?: () => void } = $props();

  const { people, score } = $derived(editor.pad);
  const asked = $derived(score.setup.seats.slice(0, -1));
  /** The hand as it is written, if this is a correction. */
  const written = untrack(() => editor.pad.hands[index]);
  const points = untrack(() => pointsOfHands(score)[index]);
  let tricks: Tally = $state.raw(points ?? {});
  let winner: Seat | undefined = $state(written?.winner ?? undefined);
  let refusal: BackendError | null = $state.raw(null);

  const write = (hand: PadHand): Promise<boolean> =>
    attempt(async () => {
      try {
        await editor.put(index, { ...hand, answer: written?.answer });
        ondone?.();
      } catch (error) {
        // An impossible hand is explained beside the buttons that can mend it.
        if (!(error instanceof BackendError && error.args['hand'])) throw error;
        refusal = error;
      }
    });

  function chooseTricks(seat: Seat, count: number): void {
    // Where all the figures are there from before, those after the tapped one are asked again.
    const standing = asked.every((each) => each in tricks) ? asked.slice(0, asked.indexOf(seat)) : asked;
    const kept = Object.entries(tricks).filter(([other]) => standing.includes(other as Seat));
    [tricks, refusal] = [{ ...Object.fromEntries(kept), [seat]: count }, null];
    if (asked.every((each) => each in tricks)) void write({ tricks });
  }

  function chooseWinner(seat: Seat | undefined): void {
    winner = seat;
    if (!score.runs.length) void write({ winner });
  }
</script>

{#if score.tricks_to_share}
  {#each asked as seat (seat)}
    <Question
      question={people.about('pad-tricks', seat)}
      answers={[...Array(score.tricks_to_share + 1).keys()]}
      label={String}
      isChosen={(count) => tricks[seat] === count}
      onanswer={(count) => chooseTricks(seat, count)}
      width="max(2.5rem, 17%)"
    />
  {/each}
  <p class="note"><Text text={people.about('pad-tricks.rest', score.setup.seats.at(-1) ?? 'N')} /></p>
{:else}
  <Question
    question={t('pad-winner')}
    answers={people.sides}
    label={(side) => people.sideLabel(side)}
    isChosen={(side) => side.some((seat) => seat === winner)}
    onanswer={(side) => chooseWinner(side[0])}
  />
  {#if winner && score.runs.length}
    <Question
      question={t('pad-run')}
      answers={[null, ...score.runs]}
      label={(run) => (run ? `${t(run.name)} ${run.tricks}` : t('pad-run.none'))}
      isChosen={written && ((run) => winner === written.winner && run?.tricks === (written.run ?? undefined))}
      onanswer={(run) => write({ winner, run: run?.tricks })}
      width="max(4.8rem, 30%)"
    />
  {/if}
{/if}
{#if refusal}<p role="alert"><Text text={errorText(refusal)} /></p>{/if}

<style>
  [role='alert'] {
    color: var(--alert);
    font-weight: 650;
  }
</style>
