<!-- The ranking in pictures, numbered from the top. `--card-width` sets their size. -->
<script lang="ts">
  import type { Setup } from '../../engine/types';
  import { t } from '../../ui/words';
  import PlainCards from './PlainCards.svelte';

  let { setup }: { setup: Setup } = $props();

  const rungsOf = (...tiers: string[]): Setup['ladder'] =>
    setup.ladder.filter(({ tier }) => tiers.includes(tier));
</script>

<div class="ranking">
  <ol class="plain">
    {#each rungsOf('top', 'ranked') as { cards }, index (cards[0])}
      <li><b aria-hidden="true" translate="no">{index + 1}</b><PlainCards {cards} /></li>
    {/each}
  </ol>
  <p>{t('ranking-order')} {t('ladder-high.note')}</p>
  {#if rungsOf('rubbish').length}
    <p><b>{t('ladder-rubbish')}.</b> {t('ladder-rubbish.note', { game: setup.game })}</p>
  {/if}
  <div class="sevens">
    <PlainCards cards={rungsOf('seven').flatMap(({ cards }) => cards)} />
    <p>{t('ladder-seven.note', { game: setup.game })} {t('ranking-first-trick')}</p>
  </div>
</div>

<style>
  .ranking {
    display: grid;
    gap: 0.5em;
  }
  ol,
  .sevens {
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--card-width) * 0.08) calc(var(--card-width) * 0.11);
  }
  li {
    display: grid;
    justify-items: center;
    line-height: 1.2;
  }
  .sevens {
    align-items: center;
  }
  .sevens p {
    flex: 1 1 9em;
  }
</style>
