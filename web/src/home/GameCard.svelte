<script lang="ts">
  import type { Family } from '../api/catalogue';
  import FriendsButton from '../app/FriendsButton.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { settings } from '../device/settings.svelte';
  import { t } from '../i18n';
  import Icon from '../ui/Icon.svelte';
  import Options from './Options.svelte';
  import { startTable } from './start';

  let { family }: { family: Family } = $props();

  const EMBLEMS: Record<Family, string[]> = { alkort: ['KD', '2H', '4C'], treikort: ['QC', '2S', 'KD'] };
  let choosing: 'bots' | 'friends' | null = $state(null);
  const id = $props.id();
  const rules = $derived(settings.rules[family]);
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
  <div class="row even">
    <button class="button primary" onclick={() => startTable(rules, 'bots')}>{t(`play.${family}`)}</button>
    <FriendsButton {family} onchoose={() => (choosing = 'friends')} />
  </div>
  <div class="row more">
    <a class="button quiet learn" href="#/learn/{family}"><Icon name="school" />{t('learn')}</a>
    <a class="button quiet" href="#/rules/{rules.game}">{t('rules')}</a>
    <button class="button quiet" onclick={() => (choosing = 'bots')}>
      {t('options')}
    </button>
  </div>
</section>

{#if choosing}<Options {family} against={choosing} onclose={() => (choosing = null)} />{/if}

<style>
  section {
    display: grid;
    grid-template-rows: 1fr auto auto;
    padding-bottom: 0.2rem;
  }
  .about {
    display: flex;
    justify-content: space-between;
    gap: 0.6rem;
    margin-bottom: 0.7rem;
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
