<!-- The day's deals and puzzle, with the streak and the earlier days. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { canRunEngine } from '../../hosts/device/support';
  import Awaited from '../../ui/Awaited.svelte';
  import { dateOf, type Day, dayIn, today } from '../../ui/days';
  import Fold from '../../ui/Fold.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import { shortDate, t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import Month from './Month.svelte';
  import SetLink from './SetLink.svelte';
  import { beginSet, calendar, GAMES } from './sets';
  import { isPuzzleSolved } from './standing';

  /** `date` is that of a shared result. Its sender may be in tomorrow already. */
  let { date }: { date: string } = $props();

  /** Null follows the clock. */
  let picked: Day | null = $state(null);
  const pick = (day: Day): void => void (picked = day === today() ? null : day);
  const chosen = (): Day => picked ?? today();

  const linked = untrack(() => dayIn(date));
  if (linked !== null && linked <= today() + 1) pick(linked);

  const now = $derived(today());

  /** Asks again for a new day, and not for what the question itself happens to read. */
  function onDay<Answer>(day: Day, ask: (day: Day) => Promise<Answer>): Promise<Answer> {
    return untrack(() => ask(day));
  }
</script>

<Page title={t('door-today')}>
  <section class="panel stack">
    <Awaited load={() => onDay(now, calendar)}>
      {#snippet children({ streak, sets })}
        <div class="row">
          <h2 aria-live="polite">
            <Text text={picked === null ? t('daily') : `${t('daily')} · ${shortDate(dateOf(picked))}`} />
          </h2>
          {#if streak}<b class="streak"><Text text={t('daily-streak', { days: streak })} /></b>{/if}
        </div>
        <p class="note">{t('daily.note')}</p>
        <div class="row even">
          {#each GAMES as game (game)}
            {const set = $derived(sets.find((each) => each.day === chosen() && each.game === game))}
            {#if set}
              <SetLink {set} title={t(`game-${game}`)} />
            {:else}
              <button class="button primary" onclick={() => beginSet(game, chosen())}>
                {t(`play.${game}`)}
              </button>
            {/if}
          {/each}
        </div>
        <Fold label={t('daily.other-days')}>
          <Month {sets} today={now} bind:chosen={chosen, pick} />
          <p class="note">{t('daily.calendar-note')}</p>
        </Fold>
      {/snippet}
    </Awaited>
  </section>
  {#await onDay(now, isPuzzleSolved).catch(() => false) then isSolved}
    <a class={['button', { primary: !isSolved }]} href="#/puzzles/daily">
      <Icon name={isSolved ? 'check' : 'puzzle'} />{t(isSolved ? 'puzzles.daily-solved' : 'puzzles.daily')}
    </a>
  {/await}
  {#if canRunEngine}<a class="button" href="#/challenges"><Icon name="friends" />{t('challenges')}</a>{/if}
</Page>

<style>
  h2 {
    margin-right: auto;
    font-size: 1.25rem;
  }
  .streak {
    color: var(--good);
  }
</style>
