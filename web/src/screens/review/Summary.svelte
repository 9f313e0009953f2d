<!-- The review as a whole: the costliest choices first, then the course of the hand. -->
<script lang="ts">
  import { familyOf } from '../../engine/games';
  import { t } from '../../ui/words';
  import { errorText } from '../../ui/words/errors';
  import Text from '../../ui/words/Text.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { explanation } from '../../board/explanation';
  import Graph from './Graph.svelte';
  import type { Judgement } from './judgement.svelte';
  import type { Subject } from './subject';

  interface Props {
    subject: Subject;
    judgement: Judgement;
    current: number | undefined;
    onshow: (move: number) => void;
    onretry: (move: number) => void;
  }
  let { subject, judgement, current, onshow, onretry }: Props = $props();

  const { review } = $derived(judgement);
  const mistakes = $derived(
    review?.decisions.filter(({ mistake }) => mistake).sort((one, other) => other.loss - one.loss) ?? [],
  );
</script>

{#if judgement.failure}
  <p role="alert">{errorText(judgement.failure)}</p>
  <button class="button" onclick={() => judgement.start(subject)}>{t('try-again')}</button>
{:else if !review}
  <label class="field">{t('judging')}<progress value={judgement.progress}></progress></label>
{:else}
  <p>{t('mistakes', { count: mistakes.length })}</p>
  {#each mistakes as decision (decision.move)}
    <div class="mistake stack">
      {#if decision.trick || decision.habit}
        <b>
          {decision.trick ? t('at-trick', { trick: decision.trick }) : ''}
          {decision.habit ? t(`habit-${decision.habit}`) : ''}
        </b>
      {/if}
      <p><Text text={explanation(review.unit, decision, subject.people)} /></p>
      <div class="row even">
        <button class="button" onclick={() => onshow(decision.move)}>{t('show-me')}</button>
        <button class="button" onclick={() => onretry(decision.move)}>{t('try-from-here')}</button>
      </div>
      {#if decision.habit}
        <a
          class="button quiet"
          href="#/learn/{decision.habit}/{familyOf(subject.replay.setup.game)}/then/{subject.pathTo(
            subject.seat,
            decision.move,
          )}"
        >
          <Icon name="school" />{t('to-lesson')}
        </a>
      {/if}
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
