<!-- Links to tables, each with a line about it and one thing to do. With none, there is nothing to see. -->
<script lang="ts" generics="Match extends { id: string; game?: Game; isAwaited?: boolean; call?: string }">
  import type { Snippet } from 'svelte';
  import type { Game } from '../../engine/types';
  import { t } from '../../ui/words';

  interface Props {
    title: string;
    matches: Match[];
    /** Said of them all. */
    note?: string;
    summary: (match: Match) => string;
    action: Snippet<[Match]>;
  }
  let { title, matches, note, summary, action }: Props = $props();

  const AT_FIRST = 3;
  /** A list of years' matches is drawn a part at a time. */
  const MORE = 50;
  let added = $state(0);
  /** Those that wait for the player come first, and are never hidden. */
  const waiting = $derived(matches.filter(({ isAwaited }) => isAwaited));
  const ordered = $derived([...waiting, ...matches.filter(({ isAwaited }) => !isAwaited)]);
  const shown = $derived(Math.max(AT_FIRST, waiting.length) + added);
</script>

{#if matches.length}
  <section class="stack">
    <h2>{title}</h2>
    {#if note}<p class="note" role="status">{note}</p>{/if}
    <ul class="plain panel">
      {#each ordered.slice(0, shown) as match (match.id)}
        <li>
          <a href="#/t/{match.id}">
            <b>{t(`game-${match.game ?? 'alkort'}`)}</b>
            {#if match.call}<strong>{match.call}</strong>{/if}
            <span class="note">{summary(match)}</span>
          </a>
          {@render action(match)}
        </li>
      {/each}
    </ul>
    {#if matches.length > shown}
      <button class="button quiet" onclick={() => (added += MORE)}>
        {matches.length > shown + MORE ? t('saved-more') : t('saved.all', { count: matches.length })}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    --gap: 0.4rem;
    grid-column: 1 / -1;
  }
  h2 {
    font-size: 1.15rem;
  }
  ul {
    padding: 0 0.3rem 0 1rem;
  }
  li {
    display: flex;
    align-items: center;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  a {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    padding-block: 0.5rem;
    line-height: 1.25;
    text-decoration: none;
  }
  strong {
    padding-inline: 0.5rem;
    border-radius: 1rem;
    background: var(--gold);
    color: #1d2b31;
  }
  span {
    width: 100%;
    overflow-wrap: anywhere;
  }
</style>
