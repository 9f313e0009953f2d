<!-- The ranking from the top down, with the cards that have gone struck out. -->
<script lang="ts">
  import type { Card, Setup } from '../engine/types';
  import Chip from '../ui/cards/Chip.svelte';
  import MarkShape from '../ui/cards/MarkShape.svelte';
  import { type Mark, markOf } from '../ui/cards/shapes';
  import { cardName, t } from '../ui/words';

  interface Props {
    setup: Setup;
    gone?: Card[];
    held?: Card[];
    /** A rung to a line, where there is room. */
    tall?: boolean;
  }
  let { setup, gone = [], held = [], tall = false }: Props = $props();

  const hasRubbish = $derived(setup.ladder.some(({ tier }) => tier === 'rubbish'));

  /** Neighbouring rungs with the same mark. A house rule can put the aces among the top cards. */
  const groups = $derived.by(() => {
    const groups: { mark: Mark | null; rungs: Card[][] }[] = [];
    const sevens = setup.ladder.filter(({ tier }) => tier === 'seven');
    for (const { cards } of [...setup.ladder.filter(({ tier }) => tier !== 'seven'), ...sevens]) {
      const mark = markOf(setup, cards[0] ?? '');
      const last = groups.at(-1);
      if (last?.mark === mark) last.rungs.push(cards);
      else groups.push({ mark, rungs: [cards] });
    }
    return groups;
  });
</script>

<div class={['ladder', { tall }]}>
  {#each groups as { mark, rungs }, index (index)}
    {const id = $derived(mark ? `ladder-${mark}` : hasRubbish ? 'ladder-rubbish' : 'ladder-low')}
    <section>
      <h3>
        {#if mark}<svg viewBox="-50 -50 100 100" aria-hidden="true"><MarkShape {mark} /></svg>{/if}
        {t(mark === 'top' && index > 0 ? 'ladder-top-continued' : id)}
      </h3>
      {#if mark || !hasRubbish}
        <ol class="plain">
          {#each rungs as cards (cards[0])}
            <li>
              {#each cards as card (card)}
                <span class={{ held: held.includes(card) }}>
                  <Chip {card} {mark} gone={gone.includes(card)} />
                  {#if gone.includes(card)}<span class="unseen">{t('ladder-gone')}</span>{/if}
                </span>
              {/each}
              {#if tall && cards[0] && !cards[1]}<span class="note name" aria-hidden="true">
                  {cardName(cards[0])}
                </span>{/if}
            </li>
          {/each}
        </ol>
      {/if}
      <p class="note">{t(`${id}.note`, { game: setup.game })}</p>
    </section>
  {/each}
  {#if gone.length || held.length}
    <p class="note">{t('ladder-key')}</p>
  {/if}
</div>

<style>
  .ladder {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.8rem;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-size: 0.95em;
  }
  svg {
    width: 1.25rem;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem 0;
    margin: 0.35rem 0;
    font-size: 1.08em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .tall ol {
    flex-direction: column;
    gap: 0.35rem;
  }
  .name {
    margin-left: 0.5rem;
  }
  .ladder:not(.tall) li:not(:last-child)::after {
    content: '›' / '';
    padding: 0 0.2rem 0 0.1rem;
    color: var(--muted);
  }
  .held {
    border-radius: 0.25em;
    box-shadow: 0 4px 0 var(--accent);
    line-height: 1.25;
  }
  .note {
    line-height: 1.25;
  }
  @media (forced-colors: active) {
    .held {
      border-bottom: 4px solid;
    }
  }
</style>
