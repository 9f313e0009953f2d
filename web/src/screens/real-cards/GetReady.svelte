<script lang="ts">
  import type { Rulebook } from '../../engine/types';
  import { t } from '../../ui/words';
  import RulesButton from '../rules/RulesButton.svelte';
  import { leftOut } from './pack';
  import PlainCards from './PlainCards.svelte';

  let { rulebook }: { rulebook: Rulebook } = $props();

  const { setup, dealing } = $derived(rulebook);
  const groups = $derived(leftOut(setup));
  const left = $derived(setup.ladder.flatMap(({ cards }) => cards).length);
</script>

<section class="panel stack">
  <h2>{t('ready-take-out', { count: groups.flat().length })}</h2>
  <div class="row">
    {#each groups as cards (cards[0])}<PlainCards {cards} />{/each}
  </div>
  <p>{t('ready-take-out.note', { left })}</p>
</section>
<section class="panel stack">
  <h2>{t('ready-deal')}</h2>
  <ol class="stack">
    <li>{t(setup.partners ? 'ready-deal.partners' : 'ready-deal.alone', { players: setup.seats.length })}</li>
    <li>{t('ready-deal.lot')} {t(dealing.loser_deals ? 'ready-deal.loser' : 'ready-deal.left')}</li>
    <li>{t('ready-deal.cards', { each: dealing.hand_size, stock: dealing.stock })}</li>
    <li>{t(`ready-lead.${dealing.first_lead}`)} {t('ranking-first-trick')}</li>
  </ol>
</section>
<div class="row even">
  <RulesButton rules={setup} />
  <a class="button primary" href="#/cards/new/{setup.game}">{t('real-cards-new')}</a>
</div>

<style>
  h2 {
    font-size: 1.25rem;
  }
  section .row {
    --card-width: min(15vw, 4.5rem);
    gap: 0.7rem;
  }
  ol {
    --gap: 0.5rem;
    padding-left: 1.4em;
  }
</style>
