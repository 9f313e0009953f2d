<!-- The rating over time, among the marks of the bots' levels. -->
<script lang="ts">
  import { t } from '../../ui/words';
  import type { ProgressReport } from '../../engine/types';

  let { report }: { report: ProgressReport } = $props();
  const { history, levels } = $derived(report);

  const PLOT = { left: 6, right: 210, top: 12, bottom: 150 };

  const ratings = $derived([
    ...levels.map(({ rating }) => rating),
    ...history.map(({ rating }) => rating.value),
  ]);
  const [least, most] = $derived([Math.min(...ratings), Math.max(...ratings)]);
  const x = (index: number): number =>
    PLOT.left + ((index + 0.5) * (PLOT.right - PLOT.left)) / history.length;
  const y = (rating: number): number =>
    PLOT.top + ((most - rating) * (PLOT.bottom - PLOT.top)) / (most - least);

  const description = $derived(
    [
      ...history.map(({ until, rating }) => t('rating-chart', { until, rating: String(rating.value) })),
      ...levels.map(({ level, rating }) => `${t(`level-${level}`)}: ${rating}.`),
    ].join(' '),
  );
</script>

<svg viewBox="0 0 320 178" role="img" aria-label={description}>
  {#each levels as { level, rating } (level)}
    <line class="level" x1={PLOT.left} x2={PLOT.right} y1={y(rating)} y2={y(rating)} />
    <text x={PLOT.right + 6} y={y(rating) + 4}>{t(`level-${level}`)} {rating}</text>
  {/each}
  <polyline points={history.map(({ rating }, index) => `${x(index)},${y(rating.value)}`).join(' ')} />
  {#each history as { until, rating }, index (until)}
    <circle cx={x(index)} cy={y(rating.value)} r="4" />
    <text class="tick" x={x(index)} y="172">{until}</text>
  {/each}
  <text x={PLOT.right + 6} y="172">{t('rating-chart.hands')}</text>
</svg>

<style>
  svg {
    width: 100%;
    max-width: 30rem;
  }
  text {
    fill: var(--muted);
    font-size: 12px;
  }
  .tick {
    font-size: 10px;
    text-anchor: middle;
  }
  .level {
    stroke: var(--edge);
    stroke-dasharray: 4 4;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
  }
  circle {
    fill: var(--accent);
  }
</style>
