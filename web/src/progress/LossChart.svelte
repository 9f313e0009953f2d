<!-- Loss per choice over time with its uncertainty, against the bots' levels. Higher is better. -->
<script lang="ts">
  import { t } from '../i18n';
  import { perHundred } from './figures';
  import type { ProgressReport } from './types';

  let { report }: { report: ProgressReport } = $props();

  const PLOT = { left: 6, right: 210, top: 12, bottom: 150 };
  const LABEL_HEIGHT = 13;

  const largest = $derived(
    Math.max(...[...report.periods, ...report.levels].map(({ loss }) => loss.mean + loss.margin)),
  );
  const x = (index: number): number =>
    PLOT.left + ((index + 0.5) * (PLOT.right - PLOT.left)) / report.periods.length;
  const y = (loss: number): number => PLOT.top + (Math.max(0, loss) * (PLOT.bottom - PLOT.top)) / largest;

  /** From the top down, each label moved clear of the one above. */
  const levels = $derived.by(() => {
    let lastLabel = -Infinity;
    return [...report.levels].reverse().map(({ level, loss }) => {
      lastLabel = Math.max(y(loss.mean), lastLabel + LABEL_HEIGHT);
      return { level, loss, labelY: lastLabel };
    });
  });

  const description = $derived(
    [
      ...report.periods.map(({ until, loss }) =>
        t('progress-chart.period', { until, mean: perHundred(loss.mean), margin: perHundred(loss.margin) }),
      ),
      ...report.levels.map(({ level, loss }) => `${t(`level-${level}`)}: ${perHundred(loss.mean)}.`),
    ].join(' '),
  );
</script>

<svg viewBox="0 0 320 178" role="img" aria-label={description}>
  {#each levels as { level, loss, labelY } (level)}
    <line class="level" x1={PLOT.left} x2={PLOT.right} y1={y(loss.mean)} y2={y(loss.mean)} />
    <text x={PLOT.right + 6} y={labelY + 4}>{t(`level-${level}`)} {perHundred(loss.mean)}</text>
  {/each}
  <polyline points={report.periods.map(({ loss }, index) => `${x(index)},${y(loss.mean)}`).join(' ')} />
  {#each report.periods as { until, loss }, index (until)}
    <line
      class="margin"
      x1={x(index)}
      x2={x(index)}
      y1={y(loss.mean - loss.margin)}
      y2={y(loss.mean + loss.margin)}
    />
    <circle cx={x(index)} cy={y(loss.mean)} r="4" />
    <text class="tick" x={x(index)} y="172">{until}</text>
  {/each}
  <text x={PLOT.right + 6} y="172">{t('progress-chart.hands')}</text>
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
  .margin {
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-width: 8;
    opacity: 0.25;
  }
  circle {
    fill: var(--accent);
  }
</style>
