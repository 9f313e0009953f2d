<!-- The way into a day's deals, or into five fresh ones. -->
<script lang="ts">
  import type { Game } from '../api/types';
  import { shortDate, t } from '../i18n';
  import Text from '../i18n/Text.svelte';
  import { go } from '../router.svelte';
  import { attempt } from '../ui/attempt.svelte';
  import Icon from '../ui/Icon.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import { ask, GAMES, HANDS, type SetEntry } from './calls';
  import { dateOf, type Day, today } from './days';
  import Month from './Month.svelte';
  import { calendar, keepNew } from './sets';

  const MOST_FRESH_LISTED = 10;

  let now = $state(today());
  let chosen = $derived(now);
  let showsAllFresh = $state(false);
  // An installed app can stay open over midnight.
  const loaded = $derived(calendar(now));

  function begin(game: Game, day: Day | null): Promise<boolean> {
    return attempt(async (left) => {
      const saved = await ask('begin', { game, day, today: today() });
      if (left.aborted) return;
      keepNew(saved);
      go(`deals/${saved.id}`);
    });
  }
</script>

<svelte:document onvisibilitychange={() => (now = today())} />

{#snippet begun({ id, game, finished_hands: finished }: SetEntry, note: string)}
  <a class={['button', { primary: finished < HANDS }]} href="#/deals/{id}">
    {#if finished === HANDS}<Icon name="check" />{/if}
    <Text
      text="{t(`game-${game}`)}{note}: {finished < HANDS
        ? t('daily-hand', { hand: finished + 1 })
        : t('next.result')}"
    />
  </a>
{/snippet}

<Loading until={loaded}>
  {#snippet children({ streak, sets })}
    {const fresh = $derived(sets.filter(({ day }) => day === null).sort((a, b) => b.begun - a.begun))}
    <Page title={t('daily')}>
      <p>{t('daily.note')}</p>
      <section class="panel stack">
        <div class="row">
          <h2 aria-live="polite">
            <Text text={chosen === now ? t('daily.today') : shortDate(dateOf(chosen))} />
          </h2>
          {#if streak}<b class="streak"><Text text={t('daily-streak', { days: streak })} /></b>{/if}
        </div>
        <div class="row even">
          {#each GAMES as game (game)}
            {const set = $derived(sets.find((each) => each.day === chosen && each.game === game))}
            {#if set}
              {@render begun(set, '')}
            {:else}
              <button class="button primary" onclick={() => begin(game, chosen)}>{t(`play.${game}`)}</button>
            {/if}
          {/each}
        </div>
        <Month {sets} today={now} bind:chosen />
        <p class="note">{t('daily.calendar-note')}</p>
      </section>
      <section class="panel stack">
        <h2>{t('challenge')}</h2>
        <p>{t('challenge.fresh-note')}</p>
        <div class="row even">
          {#each GAMES as game (game)}
            <button class="button" onclick={() => begin(game, null)}>{t(`fresh-deals.${game}`)}</button>
          {/each}
        </div>
        {#each showsAllFresh ? fresh : fresh.slice(0, MOST_FRESH_LISTED) as set (set.id)}
          {@render begun(set, ` · ${shortDate(dateOf(set.begun))}`)}
        {/each}
        {#if !showsAllFresh && fresh.length > MOST_FRESH_LISTED}
          <button class="button quiet" onclick={() => (showsAllFresh = true)}>
            {t('saved.all', { count: fresh.length })}
          </button>
        {/if}
      </section>
    </Page>
  {/snippet}
</Loading>

<style>
  h2 {
    margin-right: auto;
    font-size: 1.25rem;
  }
  .streak {
    color: var(--good);
  }
</style>
