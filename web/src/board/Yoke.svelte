<!-- The cloth: the round yoke of an Icelandic sweater, seen from above. -->
<script lang="ts">
  import { ROSE } from '../ui/cards/shapes';

  const ROUNDS = [
    { count: 48, kind: 'wool', d: 'M-6.2-96.5 0-90l6.2-6.5' },
    { count: 24, kind: 'wool solid', d: 'M0-88.5l3.6 4.5L0-79.5-3.6-84z' },
    { count: 48, kind: 'wool', d: 'M-4.7-72 0-77l4.7 5' },
    { count: 24, kind: 'rust solid', d: 'M11-85.5l2 2.2-2 2.2-2-2.2z' },
  ];
</script>

<svg viewBox="-100 -100 200 200" aria-hidden="true">
  <circle r="100" />
  {#each ROUNDS as { count, kind, d } (d)}
    <g class={kind}>
      {#each { length: count }, index}<path {d} transform="rotate({(index * 360) / count})" />{/each}
    </g>
  {/each}
  <path class="rose" d={ROSE} transform="scale(.8)" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    fill: var(--cloth);
  }
  g {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }
  .wool {
    color: var(--wool);
    opacity: 0.5;
  }
  .rust {
    color: #d9704f;
  }
  .solid {
    fill: currentColor;
    stroke: none;
  }
  .rose {
    fill: var(--wool);
    opacity: 0.07;
  }
</style>
