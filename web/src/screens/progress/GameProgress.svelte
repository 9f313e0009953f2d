<!-- How well the player plays one game, what he has won, and what costs him most. -->
<script lang="ts">
  import { familyOf } from '../../engine/games';
  import type { Game, ProgressReport } from '../../engine/types';
  import Fold from '../../ui/Fold.svelte';
  import { t } from '../../ui/words';
  import { averageFigure } from './figures';
  import RatingChart from './RatingChart.svelte';

  let { game, report }: { game: Game; report: ProgressReport } = $props();
  const { unit, hands, surplus, rating, results, trend } = $derived(report);
  const isBelowAll = $derived(Boolean(rating && rating.most < (report.levels[0]?.rating ?? 0)));
</script>

<section class="panel stack" aria-label={t('rating')}>
  {#if rating}
    <h2 class="rating">
      <small class="game">{t('rating')} · {t(`game-${game}`)}</small>
      <span translate="no">{rating.value}</span>
      {#if rating.is_provisional}<small class="note">{t('rating.provisional')}</small>{/if}
    </h2>
    <p>
      <b>{t(isBelowAll ? 'rating.below' : 'rating.like', { level: t(`level-${rating.level}`) })}</b>
      {trend === 'better' || trend === 'worse' ? t(`trend-${trend}`) : ''}
    </p>
    {#if report.history.length > 1}<RatingChart {report} />{/if}
    <Fold label={t('rating.how-sure')}>
      <p>
        {t('rating.interval', {
          hands: rating.hands,
          least: String(rating.least),
          most: String(rating.most),
        })}
      </p>
      {#if trend === 'too-few-hands' || trend === 'no-clear-change'}
        <p>{t(`trend-${trend}`, { hands, needed: report.hands_needed })}</p>
      {/if}
      {#if surplus}
        <p>
          {t(`progress-results.${unit}`, {
            hands,
            result: averageFigure(unit, report.result),
            worth: averageFigure(unit, report.worth),
          })}
          {t('progress-results.margin', { margin: averageFigure(unit, surplus.margin) })}
        </p>
      {/if}
      <p class="note">{t('progress.note')}</p>
    </Fold>
  {:else}
    <h2>{t('rating.none')}</h2>
    <p>{t('rating.none-note', { hands })}</p>
  {/if}
</section>

{#if results.against.length}
  <h2>{t('results')}</h2>
  <dl>
    {#each results.against as { level, won, lost } (level)}
      <dt>{level ? t('results.against', { level: t(`level-${level}`) }) : t('results.friends')}</dt>
      <dd>{t('results.tally', { won, lost })}</dd>
    {/each}
    {#if results.titles !== null}
      <dt>{t('results.titles')}</dt>
      <dd>{results.titles}</dd>
    {/if}
  </dl>
{/if}

{#if report.habits.length}
  <h2>{t('progress-habits')}</h2>
  <ol class="stack">
    {#each report.habits as { habit, times } (habit)}
      <li>
        <b>{t(`habit-${habit}`)}</b>
        <span class="note">{t('progress-habits.times', { times })}</span>
        <p>{t(`habit-${habit}.advice`)}</p>
        <div class="row">
          <a class="button" href="#/learn/{habit}/{familyOf(game)}/then/progress">{t('to-lesson')}</a>
          <a class="button" href="#/practise/{habit}">{t('practise.habit')}</a>
        </div>
      </li>
    {/each}
  </ol>
{/if}

<style>
  section {
    --gap: 0.4rem;
  }
  h2 {
    font-size: 1.2rem;
  }
  .rating {
    font-size: 2.6rem;
  }
  small {
    font-size: 1rem;
    font-weight: 400;
  }
  .game {
    display: block;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.25rem 0.75rem;
    margin: 0;
  }
  dd {
    margin: 0;
    font-weight: 650;
  }
  ol {
    --gap: 0.8rem;
    padding-left: 1.4rem;
  }
  li .row {
    margin-top: 0.3rem;
  }
</style>
