<!-- Where each side stands in the match. -->
<script lang="ts">
  import type { Scene } from '../../engine/types';
  import { countOf, type People } from '../../board/people';
  import Thirteen from '../../board/Thirteen.svelte';
  import { t } from '../../ui/words';

  let { people, scene }: { people: People; scene: Pick<Scene, 'titles' | 'totals' | 'toward_pope'> } =
    $props();
  const target = $derived(people.setup.rules.target ?? 0);
</script>

{#if scene.titles}
  <table>
    <thead>
      <tr>
        <td></td>
        <th scope="col">{t('standings.thirteen')}</th>
        <th scope="col">{t('standings.titles')}</th>
        <th scope="col">{t('standings.tricks')}</th>
      </tr>
    </thead>
    <tbody>
      {#each people.clockwise as seat (seat)}
        <tr>
          <th scope="row" class="clip"><bdi>{people.label(seat)}</bdi></th>
          <td class="way"><Thirteen setup={people.setup} tricks={countOf(scene.toward_pope, seat)} /></td>
          <td><b>{countOf(scene.titles, seat)}</b></td>
          <td>{countOf(scene.totals, seat)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <div class="points">
    {#each people.sides as side (side[0])}
      <p><bdi class="clip">{people.sideLabel(side)}</bdi> <b>{countOf(scene.totals, side[0] ?? 'N')}</b></p>
    {/each}
    <p class="note">{people.setup.hands ? t('standings.points') : t('standings.target', { target })}</p>
  </div>
{/if}

<style>
  table {
    width: 100%;
    border-spacing: 0.3rem 0.15rem;
    text-align: center;
    overflow-wrap: normal;
  }
  thead {
    color: var(--muted);
    font-size: 0.8rem;
  }
  tbody th {
    max-width: 5.5rem;
    text-align: left;
  }
  .way {
    width: 45%;
  }
  .points {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1rem;
    padding: 0.3rem 0.8rem;
    border-radius: 0.8rem;
    background: var(--ground);
  }
  p:not(.note) {
    display: flex;
    align-items: baseline;
    gap: 0.4rem;
    min-width: 0;
  }
  p b {
    font-size: 1.5rem;
  }
  .note {
    margin-left: auto;
    line-height: 1.1;
    text-align: right;
    overflow-wrap: normal;
  }
</style>
