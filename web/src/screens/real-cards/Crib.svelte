<!-- One sheet of paper: the whole game, or a ranking card for each player. It fits both A4 and Letter. -->
<script lang="ts">
  import type { Rulebook } from '../../engine/types';
  import { t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import { chapterText } from '../rules/chapter-text';
  import { houseRulesText } from '../rules/house-rules';
  import Choice from '../../ui/Choice.svelte';
  import { rootClass } from '../../ui/root-class';
  import Ranking from './Ranking.svelte';

  let { rulebook }: { rulebook: Rulebook } = $props();

  const FORMS = ['page', 'cards'] as const;
  const SMALL_CARDS = 4;
  /** The sheet has no room to explain the mark of a point that the sources leave open. */
  const DAGGER = /\s†/g;

  let form: (typeof FORMS)[number] = $state('page');
  const { setup, chapters } = $derived(rulebook);
</script>

<Choice
  legend={t('crib-form')}
  values={FORMS}
  value={form}
  label={(each) => t(`crib-form.${each}`)}
  onchange={(each) => (form = each)}
/>
<button class="button primary" onclick={() => print()}>{t('crib-print')}</button>

<article class={['crib', form]} {@attach rootClass('has-crib')}>
  {#if form === 'page'}
    <div>
      <h2>{t(`game-${setup.game}`)}</h2>
      <p>{houseRulesText(setup)}</p>
    </div>
    <Ranking {setup} />
    <div class="chapters">
      {#each chapters.filter(({ ladder }) => !ladder) as { id } (id)}
        <p><b>{t(`${id}.title`)}.</b> <Text text={chapterText(id, setup).replace(DAGGER, '')} /></p>
      {/each}
    </div>
  {:else}
    {#each { length: SMALL_CARDS }, index}
      <div class="small" aria-hidden={index > 0}>
        <h2>{t(`game-${setup.game}`)}</h2>
        <Ranking {setup} />
      </div>
    {/each}
  {/if}
</article>

<style>
  .crib {
    --card: #fff;
    display: grid;
    padding: min(1rem, 4vw);
    background: #fff;
    color: #000;
    font-size: 0.85rem;
    line-height: 1.3;
  }
  .crib :global(svg) {
    box-shadow: none;
  }
  .crib :global(rect.paper) {
    stroke: #000;
    stroke-width: 2;
  }
  .page {
    --card-width: min(4.4em, 17vw);
    gap: 0.8em;
  }
  .page h2 {
    font-size: 2em;
  }
  .chapters {
    columns: 20em 2;
    padding-top: 0.8em;
    border-top: 1px solid;
  }
  .chapters p {
    padding-bottom: 0.6em;
    break-inside: avoid;
  }
  .cards {
    --card-width: min(3.6em, 15vw);
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20em), 1fr));
  }
  .small {
    padding: 1em;
    border: 1px dashed;
  }
  .small h2 {
    margin-bottom: 0.3em;
  }

  /* Within these margins, A4 has the narrower room (186 mm) and Letter the shorter (255 mm). */
  @page {
    margin: 12mm;
  }
  @media print {
    :global(.has-crib),
    :global(.has-crib body) {
      background: none;
      color-scheme: light !important;
    }
    :global(.has-crib :is(header, main > :not(.crib))) {
      display: none !important;
    }
    :global(.has-crib main) {
      max-width: none !important;
      padding: 0 !important;
    }
    .crib {
      padding: 0;
    }
    .page {
      --card-width: 19mm;
      font-size: 11pt;
    }
    .cards {
      --card-width: 12mm;
      grid-template: 123mm 123mm / 1fr 1fr;
      font-size: 9.5pt;
    }
  }
</style>
