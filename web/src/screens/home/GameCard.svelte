<script lang="ts">
  import { onMount } from 'svelte';
  import { type Family, hasPartners } from '../../engine/games';
  import { hasServer } from '../../hosts/hosting';
  import CardFace from '../../ui/cards/CardFace.svelte';
  import { settings } from '../../store/settings.svelte';
  import { t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { route } from '../../ui/router.svelte';
  import Options from './Options.svelte';
  import Together from './Together.svelte';
  import { startTable } from '../new-table/start';

  let { family }: { family: Family } = $props();

  const EMBLEMS: Record<Family, string[]> = { alkort: ['KD', '2H', '4C'], treikort: ['QC', '2S', 'KD'] };
  let choosing: 'bots' | 'together' | 'friends' | null = $state(null);
  const id = $props.id();
  const rules = $derived(settings.rules[family]);

  /** What Play will deal. */
  const deal = $derived.by(() => {
    const { opponents, partner } = settings.levels[family];
    const parts = [
      t(`game-${rules.game}.short`),
      t('level.against', { level: t(`level-${opponents}`) }),
      hasPartners(rules.game) && partner !== opponents && t('level.with', { level: t(`level-${partner}`) }),
    ];
    return parts.filter(Boolean).join(' · ');
  });

  // Someone who comes from a static site has chosen to play online already.
  onMount(() => {
    if (!hasServer || route.parts.join('/') !== `friends/${family}`) return;
    history.replaceState(null, '', '#/');
    choosing = 'friends';
  });
</script>

<section class="panel" aria-labelledby={id}>
  <div class="about">
    <div>
      <h2 {id}>{t(`game-${rules.game}`)}</h2>
      <p>{t(`game-${rules.game}.about`)}</p>
    </div>
    <div class="cards">
      {#each EMBLEMS[family] as card (card)}<div><CardFace {card} mark="top" /></div>{/each}
    </div>
  </div>
  <p class="deal note" id="{id}-deal"><Text text={deal} /></p>
  <div class="row even">
    <button class="button primary" aria-describedby="{id}-deal" onclick={() => startTable(rules, 'bots')}>
      {t(`play.${family}`)}
    </button>
    <button class="button" onclick={() => (choosing = 'together')}>{t('play.together')}</button>
  </div>
  <div class="row more">
    <a class="button quiet learn" href="#/learn/{family}"><Icon name="school" />{t('learn')}</a>
    <a class="button quiet" href="#/rules/{rules.game}">{t('rules')}</a>
    <button class="button quiet" onclick={() => (choosing = 'bots')}>
      {t('options')}
    </button>
  </div>
</section>

{#if choosing === 'together'}
  <Together {family} ononline={() => (choosing = 'friends')} onclose={() => (choosing = null)} />
{:else if choosing}
  <Options {family} against={choosing} onclose={() => (choosing = null)} />
{/if}

<style>
  section {
    display: grid;
    grid-template-rows: 1fr auto auto auto;
    padding-bottom: 0.2rem;
  }
  .about {
    display: flex;
    justify-content: space-between;
    gap: 0.6rem;
  }
  .deal {
    margin-block: 0.3rem 0.35rem;
  }
  h2 {
    margin-bottom: 0.15rem;
    font-size: 1.5rem;
  }
  p {
    line-height: 1.25;
  }
  .cards {
    --width: clamp(2.7rem, 5vw, 4.2rem);
    display: grid;
    flex: none;
    justify-content: center;
    align-content: center;
    width: calc(var(--width) * 2.3);
    padding-bottom: calc(var(--width) * 0.2);
  }
  .cards div {
    grid-area: 1 / 1;
    width: var(--width);
    transform-origin: 50% 190%;
    /* Or the two turned cards would both be drawn over the one between them. */
    rotate: 0deg;
  }
  .cards div:first-child {
    rotate: -16deg;
  }
  .cards div:last-child {
    rotate: 16deg;
  }
  /* A large font needs the room. */
  @media (max-width: 18rem) {
    .cards {
      display: none;
    }
  }
  .even > :global(.button) {
    min-height: 3rem;
    padding-inline: 0.6rem;
  }
  .more {
    gap: 0;
    margin-inline: -0.5rem;
    font-size: 0.95rem;
  }
  .more .button {
    color: var(--muted);
  }
  .more .learn {
    margin-right: auto;
    color: var(--alert);
  }
  /* Keeps the three on one line on the narrowest phones. */
  @media (max-width: 21rem) {
    .more .button {
      padding-inline: 0.3rem;
    }
    .learn :global(svg) {
      display: none;
    }
  }
</style>
