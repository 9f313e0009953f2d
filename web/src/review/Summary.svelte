<!-- The review as a whole: the costliest choices first, then the course of the hand. -->
<script lang="ts">
  import { t } from '../i18n';
  import { errorText } from '../i18n/errors';
  import Text from '../i18n/Text.svelte';
  import Graph from './Graph.svelte';
  import { betterText, decisionText, type Judgement, openHandsText } from './judgement.svelte';
  import type { Subject } from './subject';

  interface Props {
    subject: Subject;
    judgement: Judgement;
    current: number | undefined;
    onshow: (move: number) => void;
    onretry: (move: number) => void;
  }
  let { subject, judgement, current, onshow, onretry }: Props = $props();

  const COSTLIEST = 3;
  const { review } = $derived(judgement);
  const mistakes = $derived(
    review?.decisions.filter(({ mistake }) => mistake).sort((one, other) => other.loss - one.loss) ?? [],
  );
  const trickOf = (move: number): number =>
    Math.floor((subject.replay.steps[move - 1]?.scene.played.length ?? 0) / subject.people.clockwise.length) +
    1;
</script>

{#if judgement.failure}
  <p role="alert">{errorText(judgement.failure)}</p>
  <button class="button" onclick={() => judgement.start(subject)}>{t('try-again')}</button>
{:else if !review}
  <label class="field">{t('judging')}<progress value={judgement.progress}></progress></label>
{:else}
  <p>{t('mistakes', { count: mistakes.length })}</p>
  {#each mistakes.slice(0, COSTLIEST) as decision (decision.move)}
    <div class="mistake stack">
      <p>
        <b>{t('at-trick', { trick: trickOf(decision.move) })}</b>
        <Text text={decisionText(review, decision, subject.people)} />
        <Text text={betterText(decision, subject.people)} />
      </p>
      {#if decision.open_hands}<p class="note">
          <Text text={openHandsText(review, decision)} />
        </p>{/if}
      <div class="row even">
        <button class="button" onclick={() => onshow(decision.move)}>{t('show-me')}</button>
        <button class="button" onclick={() => onretry(decision.move)}>{t('try-from-here')}</button>
      </div>
    </div>
  {/each}
  {#if review.decisions.length}<Graph {review} {current} />{/if}
{/if}

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .mistake {
    --gap: 0.4rem;
    padding: 0.6rem 0.7rem;
    border-radius: 0.8rem;
    background: var(--ground);
  }
  .mistake .button {
    padding-inline: 0.5rem;
    font-size: 0.95rem;
  }
</style>
