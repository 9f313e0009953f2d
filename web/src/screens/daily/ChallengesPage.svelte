<!-- Five fresh deals to challenge someone with, and every challenge that has been begun on this device. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { dateOf, today } from '../../ui/days';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import { shortDate, t } from '../../ui/words';
  import SetLink from './SetLink.svelte';
  import { beginSet, calendar, GAMES, isChallenge } from './sets';

  const LISTED_AT_FIRST = 10;

  let showsAll = $state(false);
</script>

<Loading until={untrack(() => calendar(today()))}>
  {#snippet children({ sets })}
    {const challenges = $derived(
      sets.filter(({ id, day }) => isChallenge(id, day)).sort((a, b) => b.begun - a.begun),
    )}
    <Page title={t('challenges')}>
      <p>{t('challenges.note')}</p>
      <div class="row even">
        {#each GAMES as game (game)}
          <button class="button" onclick={() => beginSet(game, null)}>{t(`fresh-deals.${game}`)}</button>
        {/each}
      </div>
      {#if challenges.length}
        <section class="panel stack">
          <h2>{t('challenges.yours')}</h2>
          {#each showsAll ? challenges : challenges.slice(0, LISTED_AT_FIRST) as set (set.id)}
            <SetLink {set} title="{t(`game-${set.game}`)} · {shortDate(dateOf(set.day ?? set.begun))}" />
          {/each}
          {#if !showsAll && challenges.length > LISTED_AT_FIRST}
            <button class="button quiet" onclick={() => (showsAll = true)}>
              {t('saved.all', { count: challenges.length })}
            </button>
          {/if}
        </section>
      {/if}
    </Page>
  {/snippet}
</Loading>

<style>
  h2 {
    font-size: 1.25rem;
  }
</style>
