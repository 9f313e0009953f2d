<!-- What the pad waits for: the next hand, the answer to a question, or nothing more. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../../engine/types';
  import { t } from '../../../ui/words';
  import Text from '../../../ui/words/Text.svelte';
  import { attempt } from '../../../ui/attempt.svelte';
  import type { PadEditor } from './editor.svelte';
  import HandEntry from './HandEntry.svelte';
  import Question from './Question.svelte';

  interface Props {
    editor: PadEditor;
    oncorrect: (index: number) => void;
    whenOver?: Snippet;
  }
  let { editor, oncorrect, whenOver }: Props = $props();

  const { people, score, hands } = $derived(editor.pad);
  const { next, rows, pope } = $derived(score);
  const index = $derived(next.kind === 'question' ? next.hand - 1 : rows.length);
  const waitsForPope = $derived(next.kind === 'question' && next.about === 'first-to-thirteen');

  const heading = $derived.by(() => {
    if (next.kind === 'over') {
      // Only an evening fixes the number of hands, and there a table plays a round.
      if (!score.setup.hands) return people.aboutAll('match-won', next.winners);
      const isLevel = next.winners.length === score.setup.seats.length;
      return isLevel ? t('pad-round-level') : people.aboutAll('pad-round-won', next.winners);
    }
    const hand = t('saved.hand', { hand: index + 1 });
    return next.kind === 'hand' && next.round
      ? `${hand} · ${t('pad-round', { number: next.round.number })}`
      : hand;
  });

  function popeNews(): string {
    if (pope) return people.about('pad-pope', pope);
    return rows.at(-1)?.pope_decided ? t('no-pope.detail') : '';
  }

  const orders = $derived.by(() => {
    if (next.kind === 'question') return t(`pad-question.${next.about}`);
    if (next.kind === 'over') {
      const count = score.uncounted.length;
      return count ? t('pad-uncounted', { count }) : '';
    }
    return [
      ...(next.round?.extra && next.round.hand === 1 ? [t(`why-extra-round-${next.round.extra}`)] : []),
      next.dealer ? people.about('pad-deals', next.dealer) : t('pad-deals.loser'),
      next.leader ? people.about('pad-leads', next.leader) : t('pad-leads.highest'),
      next.tribute ? people.about('pad-pope.tribute', next.tribute) : popeNews(),
    ].join(' ');
  });

  /** An empty answer skips the question. */
  function choiceLabel(seats: Seat[]): string {
    if (seats.length === 1) return people.sideLabel(seats);
    return t(seats.length ? 'pad-question.level' : 'pad-question.skip');
  }
</script>

<section class="panel stack">
  <div role="status">
    <h2><Text text={heading} /></h2>
    <p class={{ unseen: next.kind === 'question' }}><Text text={orders} /></p>
  </div>
  {#key `${next.kind} ${index}`}
    {#if next.kind === 'hand'}
      <HandEntry {editor} {index} />
    {:else if next.kind === 'question'}
      <Question
        question={orders}
        answers={waitsForPope ? next.choices : [...next.choices, []]}
        label={choiceLabel}
        onanswer={(answer) => attempt(() => editor.put(index, { ...hands[index], answer }))}
        width="max(4.8rem, 40%)"
      />
      <p class="note">{t(`pad-question.${next.about}-note`)}</p>
      <button class="button quiet" onclick={() => oncorrect(index)}>
        {t('pad-correct', { hand: index + 1 })}
      </button>
    {:else}
      {@render whenOver?.()}
    {/if}
  {/key}
</section>

<style>
  section {
    --gap: 0.6rem;
    overflow-wrap: break-word;
  }
  h2 {
    margin-bottom: 0.2rem;
    font-size: 1.25rem;
  }
</style>
