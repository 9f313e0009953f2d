<!-- One hand in a tap or two: who won and by what run, or the tricks of all the players but the last. -->
<script lang="ts">
  import type { PadHand, Seat, Tally } from '../../api/types';
  import { BackendError } from '../../backend/error';
  import { t } from '../../i18n';
  import { errorText } from '../../i18n/errors';
  import Text from '../../i18n/Text.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import type { WritablePad } from './pad';
  import Question from './Question.svelte';

  /** `index` is that of the hand to add or replace. */
  let { pad, index, ondone }: { pad: WritablePad; index: number; ondone?: () => void } = $props();

  const { people, score } = $derived(pad);
  const asked = $derived(score.setup.seats.slice(0, -1));
  let tricks: Tally = $state.raw({});
  let winner: Seat | undefined = $state();
  let refusal: BackendError | null = $state.raw(null);

  const write = (hand: PadHand): Promise<boolean> =>
    attempt(async () => {
      try {
        await pad.write(index, hand);
        ondone?.();
      } catch (error) {
        // An impossible hand is explained beside the buttons that can mend it.
        if (!(error instanceof BackendError && error.args['hand'])) throw error;
        refusal = error;
      }
    });

  function chooseTricks(seat: Seat, count: number): void {
    [tricks, refusal] = [{ ...tricks, [seat]: count }, null];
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
    isChosen={(side) => side[0] === winner}
    onanswer={(side) => chooseWinner(side[0])}
  />
  {#if winner && score.runs.length}
    <Question
      question={t('pad-run')}
      answers={[null, ...score.runs]}
      label={(run) => (run ? `${t(run.name)} ${run.tricks}` : t('pad-run.none'))}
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
