<!-- The expected result at each choice. A drop at a choice is the play; the slopes between are luck and the others. -->
<script lang="ts">
  import type { Review } from '../../engine/types';
  import { t } from '../../ui/words';
  import { figure } from '../../board/explanation';

  let { review, current }: { review: Review; current: number | undefined } = $props();

  const [WIDTH, HEIGHT, LEFT, MARGIN] = [300, 120, 38, 10];
  const { unit, decisions, result } = $derived(review);
  const values = $derived([
    ...decisions.flatMap(({ expected, loss }) => [expected, expected - loss]),
    result ?? 0,
  ]);
  const low = $derived(unit === 'points' ? Math.floor(Math.min(-1, ...values)) : 0);
  const high = $derived(unit === 'chance' ? 1 : Math.ceil(Math.max(unit === 'tricks' ? 6 : 1, ...values)));
  const middle = $derived({ chance: 0.5, points: 0, tricks: 3 }[unit]);

  const x = (index: number): number =>
    LEFT + MARGIN + (index * (WIDTH - LEFT - 2 * MARGIN)) / Math.max(1, decisions.length);
  const y = (value: number): number =>
    HEIGHT - MARGIN - ((value - low) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const label = (value: number): string => figure(unit, value);

  const line = $derived(
    [
      ...decisions.map(
        ({ expected, loss }, index) => `${x(index)},${y(expected)} ${x(index)},${y(expected - loss)}`,
      ),
      result === null ? '' : `${x(decisions.length)},${y(result)}`,
    ].join(' '),
  );
  const described = $derived(
    `${t(`graph-${unit}`)}: ${decisions.map(({ expected }) => label(expected)).join(', ')}`,
  );
</script>

<figure>
  <figcaption><b>{t(`graph-${unit}`)}</b></figcaption>
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={described}>
    {#each [low, middle, high] as value (value)}
      <path class="rule" d="M{LEFT} {y(value)}H{WIDTH}" />
      <text x={LEFT - 4} y={y(value) + 4}>{label(value)}</text>
    {/each}
    <polyline points={line} />
    {#each decisions as { move, expected, loss, mistake }, index (move)}
      {#if mistake}<path class="drop" d="M{x(index)} {y(expected)}V{y(expected - loss)}" />{/if}
      <circle
        class={{ mistake, current: move === current }}
        cx={x(index)}
        cy={y(expected)}
        r={mistake || move === current ? 5 : 3}
      />
    {/each}
    {#if result !== null}<rect x={x(decisions.length) - 4} y={y(result) - 4} width="8" height="8" />{/if}
  </svg>
  <p class="note">
    {t('graph-note', { start: label(decisions[0]?.expected ?? middle) })}
  </p>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
    fill: var(--accent);
  }
  text {
    fill: var(--muted);
    font-size: 12px;
    text-anchor: end;
  }
  .rule {
    stroke: var(--line);
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .drop {
    stroke: var(--alert);
    stroke-width: 5;
  }
  .mistake {
    fill: var(--alert);
  }
  .current {
    stroke: var(--gold);
    stroke-width: 3;
  }
</style>
