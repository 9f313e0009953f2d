<script lang="ts">
  import AppStatus from '../app/AppStatus.svelte';
  import { hasServer } from '../app/hosting';
  import { ROSE } from '../cards/shapes';
  import { savedMatches } from '../device/matches';
  import { change, settings } from '../device/settings.svelte';
  import { t } from '../i18n';
  import Icon from '../ui/Icon.svelte';
  import KnitBand from '../ui/KnitBand.svelte';
  import SettingsButton from '../ui/SettingsButton.svelte';
  import GameCard from './GameCard.svelte';
  import Landscape from './Landscape.svelte';
  import Matches from './Matches.svelte';

  let matches = $state.raw(savedMatches());
  const refresh = (): void => void (matches = savedMatches());
  // The rest of the screen does without it, so a failed download is not worth a word.
  const fromServer = hasServer ? import('./FromServer.svelte').catch(() => null) : null;
  const otherLanguage = $derived(settings.language === 'en' ? 'is' : 'en');
</script>

<svelte:head><title>{t('site-title')}</title></svelte:head>
<svelte:window onstorage={refresh} />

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
  <Matches
    title={t('saved.unfinished')}
    matches={matches.filter(({ outcome, practice }) => !outcome && !practice)}
    onchange={refresh}
  />
  {#await fromServer then part}
    {#if part}<part.default {matches} onchange={refresh} />{/if}
  {/await}
  <nav class="row even" aria-label={t('get-better')}>
    <a class="button" href="#/daily"><Icon name="calendar" />{t('daily')}</a>
    <a class="button" href="#/puzzles/daily"><Icon name="puzzle" />{t('puzzles.daily')}</a>
    <a class="button" href="#/puzzles">{t('puzzles.all')}</a>
    <a class="button" href="#/learn"><Icon name="school" />{t('lessons')}</a>
    {#if matches.some(({ judged }) => judged)}
      <a class="button" href="#/progress"><Icon name="graph" />{t('progress')}</a>
    {/if}
    <a class="button" href="#/import"><Icon name="graph" />{t('import')}</a>
    <a class="button" href="#/cards"><Icon name="trick" />{t('companion')}</a>
    <a class="button" href="#/evenings"><Icon name="friends" />{t('evening')}</a>
  </nav>
  <Matches
    title={t('saved.finished')}
    matches={matches.filter(({ outcome, practice }) => outcome && !practice)}
    onchange={refresh}
  />
  <Matches
    title={t('saved.practice')}
    matches={matches.filter(({ practice }) => practice)}
    onchange={refresh}
  />
  <AppStatus />
</main>

<footer class="note">{t('language.note')}</footer>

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
    padding-top: clamp(0.6rem, 2vw, 1.75rem);
  }
  nav {
    grid-column: 1 / -1;
  }
  nav .button {
    border-color: var(--line);
    padding-inline: 0.6rem;
  }
  footer {
    padding-block: 1rem max(1.5rem, env(safe-area-inset-bottom));
    text-align: center;
  }
</style>
