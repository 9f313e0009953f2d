<!-- The score sheet: a line for each finished hand, which opens its review. -->
<script lang="ts">
  import type { Scene, SheetRow } from '../../engine/types';
  import { countOf, type People, sumOf } from '../../board/people';
  import { t } from '../../ui/words';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    people: People;
    scene: Scene;
    rows: SheetRow[];
    linkTo: (hand: number) => string;
  }
  let { people, scene, rows, linkTo }: Props = $props();

  /** The sheet may know a result that the table has not shown yet. */
  const shown = $derived(rows.slice(0, scene.hand_number - (scene.phase.kind === 'over' ? 0 : 1)));
  const length = $derived(people.setup.hands ? 'hands' : scene.titles ? 'treikort' : 'alkort');
  const sides = $derived(people.sides.map((side) => ({ side, seat: side[0] ?? 'N' })));
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{t('sheet.hand')}</th>
      {#each sides as { side, seat } (seat)}
        <th scope="col" class="clip"><bdi>{people.sideLabel(side)}</bdi></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each shown as row (row.number)}
      <tr class={{ closes: row.round?.hands_left === 0 }}>
        <th scope="row">
          <a href={linkTo(row.number)} aria-label={t('sheet.review', { hand: row.number })}>{row.number}</a>
        </th>
        {#each sides as { side, seat } (seat)}
          {const points = $derived(countOf(row.points, seat))}
          <td>
            {points || (scene.titles ? 0 : '–')}
            {#if row.pope_decided && row.pope === seat}
              <span class="pope" role="img" aria-label={t('role-pope')}><Icon name="mitre" /></span>
            {:else if !scene.titles && points}
              <span class="note">
                ({row.run_name ? t(row.run_name) : t('tricks', { tricks: sumOf(row.tricks, side) })})
              </span>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    {#each [['total', scene.totals] as const, ['titles', scene.titles] as const] as [id, tally] (id)}
      {#if tally}
        <tr>
          <th scope="row">{t(`sheet.${id}`)}</th>
          {#each sides as { seat } (seat)}<td translate="no">{countOf(tally, seat)}</td>{/each}
        </tr>
      {/if}
    {/each}
  </tfoot>
</table>
<p class="note">
  {t(`sheet.${length}`, { ...people.setup.rules, hands: people.setup.hands ?? 0 })}
  {scene.round?.extra && !scene.winners ? t(`why-extra-round-${scene.round.extra}`) : ''}
</p>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
    overflow-wrap: normal;
  }
  th,
  td {
    padding: 0.2rem 0.1rem;
    border-bottom: 1px solid var(--line);
  }
  th:first-child {
    width: 3.8rem;
    font-size: 0.92rem;
  }
  thead th,
  .closes > * {
    border-bottom: 2px solid var(--edge);
  }
  a {
    display: block;
    min-height: 1.5rem;
  }
  tfoot {
    font-weight: 700;
  }
  .note {
    font-size: 0.8rem;
  }
  .pope {
    --icon: 1rem;
    display: inline-flex;
    padding: 0.12rem;
    border-radius: 50%;
    background: var(--gold);
    color: #1d2b31;
    vertical-align: -0.2em;
  }
</style>
