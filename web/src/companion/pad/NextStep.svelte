<!-- What the pad waits for: the next hand, the answer to a question, or nothing more. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../api/types';
  import { t } from '../../i18n';
  import Text from '../../i18n/Text.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import HandEntry from './HandEntry.svelte';
  import type { WritablePad } from './pad';
  import Question from './Question.svelte';

  interface Props {
    pad: WritablePad;
    oncorrect: (index: number) => void;
    whenOver?: Snippet;
  }
  let { pad, oncorrect, whenOver }: Props = $props();

  const { people, score, hands } = $derived(pad);
  const { next, rows, pope } = $derived(score);
  const index = $derived(rows.length);

  const heading = $derived.by(() => {
    if (next.kind === 'over') return people.aboutAll('match-won', next.winners);
    const hand = t('saved.hand', { hand: index + 1 });
    return next.kind === 'hand' && next.round ? `${hand} · ${t('pad-round', next.round)}` : hand;
  });

  function popeNews(): string {
    if (pope) return people.about('pad-pope', pope);
    return rows.at(-1)?.pope_decided ? t('no-pope.detail') : '';
  }

  const orders = $derived.by(() => {
    if (next.kind === 'question') return t(`pad-question.${next.about}`);
    if (next.kind === 'over') {
      const count = hands.length - index;
      return count ? t('pad-uncounted', { count }) : '';
    }
    return [
      people.about('pad-deals', next.dealer),
      next.leader ? people.about('pad-leads', next.leader) : t('pad-leads.highest'),
      next.tribute ? people.about('pad-pope.tribute', next.tribute) : popeNews(),
    ].join(' ');
  });

  const choiceLabel = (seats: Seat[]): string =>
    seats.length > 1 ? t('pad-question.level') : people.sideLabel(seats);
</script>

<section class="panel stack">
  <div role="status">
    <h2><Text text={heading} /></h2>
    <p class={{ unseen: next.kind === 'question' }}><Text text={orders} /></p>
  </div>
  {#key `${next.kind} ${index}`}
    {#if next.kind === 'hand'}
      <HandEntry {pad} {index} />
    {:else if next.kind === 'question'}
      <Question
        question={orders}
        answers={next.choices}
        label={choiceLabel}
        onanswer={(answer) => attempt(() => pad.write(index, { ...hands[index], answer }))}
        width="4.8rem"
      />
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
    overflow-wrap: anywhere;
  }
  h2 {
    margin-bottom: 0.2rem;
    font-size: 1.25rem;
  }
</style>
