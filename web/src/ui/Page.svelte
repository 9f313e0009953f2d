<!-- The frame of every screen but the first and the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from './words';
  import Icon from './Icon.svelte';
  import KnitBand from './KnitBand.svelte';
  import SettingsButton from './SettingsButton.svelte';

  interface Props {
    title: string;
    /** The page above this one, if that is not the first screen. */
    back?: { href: string; label: string };
    children?: Snippet;
  }
  let { title, back, children }: Props = $props();

  function arrive(heading: HTMLElement): void {
    heading.focus();
    scrollTo(0, 0);
  }
</script>

<svelte:head><title>{title} · Alkort</title></svelte:head>

<header>
  <nav>
    <a class="button quiet" href={back?.href ?? '#/'}><Icon name="back" />{back?.label ?? t('home')}</a>
    <SettingsButton />
  </nav>
  <KnitBand />
</header>
<main class="stack">
  <h1 tabindex="-1" {@attach arrive}>{title}</h1>
  {@render children?.()}
</main>

<style>
  nav {
    display: flex;
    justify-content: space-between;
    padding: max(0.25rem, env(safe-area-inset-top)) 0.5rem 0.25rem;
  }
  nav,
  main {
    max-width: min(44rem, 100% - 2 * max(env(safe-area-inset-left), env(safe-area-inset-right)));
    margin: auto;
  }
  main {
    padding: 1.25rem min(1rem, 5vw) 3rem;
    overflow-wrap: break-word;
  }
  h1 {
    font-size: 1.8rem;
  }
</style>
