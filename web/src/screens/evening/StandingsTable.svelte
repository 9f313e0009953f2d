<script lang="ts">
  import type { Standing } from '../../hosts/evening-host';
  import { decimal, t } from '../../ui/words';
  import type { Evening } from './evening.svelte';

  let { evening, rows }: { evening: Evening; rows: Standing[] } = $props();
</script>

<table>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">{t('evening-standings.place')}</span></th>
      <th scope="col" class="name">{t('evening-standings.name')}</th>
      <th scope="col">{t('evening-standings.points')}</th>
      <th scope="col">{t('evening-standings.won')}</th>
      <th scope="col">{t('evening-standings.hands')}</th>
    </tr>
  </thead>
  <tbody translate="no">
    {#each rows as { place, guest, points, rounds_won, hands } (guest)}
      <tr class={{ you: guest === evening.brief?.you?.guest }}>
        <td>{place}.</td>
        <th scope="row" class="name"><bdi>{evening.guestName(guest)}</bdi></th>
        <td><b>{decimal(points, 2)}</b></td>
        <td class="tie-break">{rounds_won}</td>
        <td class="tie-break">{hands}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  thead th {
    font-size: 0.8em;
  }
  thead th,
  .tie-break {
    color: var(--muted);
  }
  th,
  td {
    padding: 0.15em 0.25em;
    text-align: right;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .name {
    width: 100%;
    text-align: left;
    overflow-wrap: anywhere;
  }
  tbody .name {
    font-weight: 500;
  }
  .you {
    background: var(--sky);
  }
</style>
