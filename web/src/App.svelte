<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { settings } from './device/settings.svelte';
  import Home from './home/Home.svelte';
  import LessonPage from './learn/LessonPage.svelte';
  import PuzzlesPage from './puzzles/PuzzlesPage.svelte';
  import ImportPage from './review/ImportPage.svelte';
  import ReviewPage from './review/ReviewPage.svelte';
  import { route } from './router.svelte';
  import RulesPage from './rules/RulesPage.svelte';
  import ClaimSeat from './table/ClaimSeat.svelte';
  import TablePage from './table/TablePage.svelte';
  import { announcements } from './ui/announcer.svelte';
  import Failure from './ui/Failure.svelte';

  const prefersDark = new MediaQuery('prefers-color-scheme: dark');
  const [page, subject = '', detail, last] = $derived(route.parts);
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
  {#if page === 't' && isId && detail === 'seat' && last}
    <ClaimSeat id={subject} token={last} />
  {:else if page === 't' && isId}
    <TablePage id={subject} />
  {:else if page === 'rules'}
    <RulesPage game={subject} />
  {:else if page === 'learn'}
    <LessonPage course={subject} number={Number(detail)} />
  {:else if page === 'puzzles'}
    <PuzzlesPage id={isId ? subject : ''} />
  {:else if (page === 'review' || page === 'record') && isId}
    <ReviewPage {page} source={subject} hand={Number(detail) || 1} seat={last} />
  {:else if page === 'import'}
    <ImportPage />
  {:else}
    <Home />
  {/if}
{/key}
<Failure />
<!-- Never removed: a screen reader ignores a live region that arrives together with its text. -->
<div class="unseen" role="log">
  {#each announcements as { id, text } (id)}<p>{text}</p>{/each}
</div>
