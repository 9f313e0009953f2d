<!-- Whether the player is improving at one game. -->
<script lang="ts">
  import { t } from '../i18n';
  import { averageFigure, perHundred } from './figures';
  import LossChart from './LossChart.svelte';
  import type { ProgressReport } from './types';

  let { report }: { report: ProgressReport } = $props();
  const { unit, hands, surplus } = $derived(report);
  const latest = $derived(report.periods.at(-1)?.loss);
</script>

{#if report.trend === 'too-few-hands'}
  <h2>{t('trend-too-few-hands')}</h2>
  <p>{t('trend-too-few-hands.note', { hands, needed: report.hands_needed })}</p>
{:else}
  <h2>{t(`trend-${report.trend}`)}</h2>
  {#if latest}
    <p>{t(`progress-loss.${unit}`, { mean: perHundred(latest.mean), margin: perHundred(latest.margin) })}</p>
  {/if}
  <LossChart {report} />
  <p class="note">{t('progress-chart')}</p>

  {#if surplus}
    <h2>{t('progress-results')}</h2>
    <p>
      {t(`progress-results.${unit}`, {
        hands,
        result: averageFigure(unit, report.result),
        worth: averageFigure(unit, report.worth),
      })}
      {t('progress-results.margin', { margin: averageFigure(unit, surplus.margin) })}
    </p>
  {/if}
{/if}

{#if report.habits.length}
  <h2>{t('progress-habits')}</h2>
  <ol class="stack">
    {#each report.habits as { habit, times } (habit)}
      <li>
        <a href="#/learn/{habit}"><b>{t(`habit-${habit}`)}</b></a>
        <span class="note">{t('progress-habits.times', { times })}</span>
        <p>{t(`habit-${habit}.advice`)}</p>
      </li>
    {/each}
  </ol>
{/if}

<style>
  h2 {
    margin-top: 0.4rem;
    font-size: 1.2rem;
  }
  ol {
    --gap: 0.6rem;
    padding-left: 1.4rem;
  }
</style>
