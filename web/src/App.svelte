<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { settings } from './device/settings.svelte';
  import Home from './home/Home.svelte';
  import { route } from './router.svelte';
  import RulesPage from './rules/RulesPage.svelte';
  import ClaimSeat from './table/ClaimSeat.svelte';
  import TablePage from './table/TablePage.svelte';
  import { announcements } from './ui/announcer.svelte';
  import Failure from './ui/Failure.svelte';

  const prefersDark = new MediaQuery('prefers-color-scheme: dark');
  const [page, subject = '', detail, secret] = $derived(route.parts);
  const isId = $derived(/^[\w-]+$/.test(subject));

  $effect.pre(() => {
    const root = document.documentElement;
    root.lang = settings.language;
    root.dataset['theme'] =
      settings.theme === 'auto' ? (prefersDark.current ? 'dark' : 'light') : settings.theme;
    root.dataset['fourColours'] = String(settings.fourColours);
  });
</script>

{#key route.parts}
  {#if page === 't' && isId && detail === 'seat' && secret}
    <ClaimSeat id={subject} token={secret} />
  {:else if page === 't' && isId}
    <TablePage id={subject} />
  {:else if page === 'rules'}
    <RulesPage game={subject} />
  {:else}
    <Home />
  {/if}
{/key}
<Failure />
<!-- Never removed: a screen reader ignores a live region that arrives together with its text. -->
<div class="unseen" role="log">
  {#each announcements as { id, text } (id)}<p>{text}</p>{/each}
</div>
