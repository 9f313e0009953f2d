<script lang="ts">
  import type { Snippet } from 'svelte';
  import { hasServer } from '../../hosts/hosting';
  import { ROSE } from '../../ui/cards/shapes';
  import { listedMatches } from '../../store/matches';
  import { change, settings } from '../../store/settings.svelte';
  import { t } from '../../ui/words';
  import Icon from '../../ui/Icon.svelte';
  import KnitBand from '../../ui/KnitBand.svelte';
  import SettingsButton from '../../ui/SettingsButton.svelte';
  import Matches from '../matches/Matches.svelte';
  import Doors from './Doors.svelte';
  import GameCard from './GameCard.svelte';
  import Landscape from './Landscape.svelte';

  /** `children` go at the foot. */
  let { children }: { children: Snippet } = $props();

  const matches = $derived(listedMatches());
  const unfinished = $derived(matches.filter(({ summary, isAwaited }) => isAwaited || !summary?.outcome));
  // The rest of the screen does without it, so a failed download is not worth a word.
  const fromServer = hasServer ? import('./FromServer.svelte').catch(() => null) : null;
  const otherLanguage = $derived(settings.language === 'en' ? 'is' : 'en');
</script>

<svelte:head><title>{t('site-title')}</title></svelte:head>

<header>
  <div class="top">
    <h1><svg viewBox="-50 -50 100 100" aria-hidden="true"><path d={ROSE} /></svg>Alkort</h1>
    <button class="button quiet" lang={otherLanguage} onclick={() => change({ language: otherLanguage })}>
      {t(`language.${otherLanguage}`)}
    </button>
    <SettingsButton />
    <p>{t('tagline')}</p>
  </div>
  <Landscape />
  <KnitBand />
</header>

<main>
  <GameCard family="alkort" />
  <GameCard family="treikort" />
  <Matches title={t('saved.unfinished')} matches={unfinished} />
  {#await fromServer then part}
    {#if part}<part.default {matches} />{/if}
  {/await}
  <Doors />
  <a class="open button quiet" href="#/open"><Icon name="link" />{t('open')}</a>
  {@render children()}
</main>

{#if settings.language === 'is'}<footer class="note">{t('language.note')}</footer>{/if}

<style>
  header {
    padding-top: env(safe-area-inset-top);
    background: var(--sky);
  }
  .top,
  main,
  footer {
    max-width: 60rem;
    margin: auto;
    padding-inline: max(0.75rem, env(safe-area-inset-left)) max(0.75rem, env(safe-area-inset-right));
  }
  .top {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin-bottom: clamp(-3rem, -3.5vw, -1.6rem);
    padding-top: clamp(0.3rem, 2.5vw - 0.5rem, 2rem);
  }
  h1 {
    display: flex;
    align-items: center;
    gap: 0.25em;
    margin-right: auto;
    font-size: clamp(2rem, 5vw, 3.6rem);
    font-weight: 800;
    letter-spacing: -0.03em;
  }
  h1 svg {
    width: 0.85em;
    fill: var(--alert);
  }
  p {
    width: 100%;
    font-size: clamp(1rem, 1.8vw, 1.35rem);
    line-height: 1.25;
  }
  main {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20.5rem), 1fr));
    gap: clamp(0.6rem, 1.6vw, 1.25rem);
    padding-block: clamp(0.6rem, 2vw, 1.75rem) calc(1rem + env(safe-area-inset-bottom));
  }
  .open {
    grid-column: 1 / -1;
    justify-self: center;
    color: var(--muted);
  }
  footer {
    padding-bottom: max(1.5rem, env(safe-area-inset-bottom));
    text-align: center;
  }
</style>
