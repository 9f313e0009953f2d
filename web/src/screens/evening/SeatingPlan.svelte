<!-- A table seen from above, with its number in the middle. -->
<script lang="ts">
  import type { EveningTable } from '../../hosts/evening-host';
  import { t } from '../../ui/words';
  import type { Evening } from './evening.svelte';

  let { evening, table }: { evening: Evening; table: EveningTable } = $props();
</script>

<div class="plan">
  <b class="table" aria-hidden="true">{table.number}</b>
  {#each table.seats as { seat, guest } (seat)}
    <p style:grid-area={seat} class={{ you: guest === evening.brief?.you?.guest }}>
      <span class="note">{t(`seat-${seat}`)}</span>
      <bdi>{evening.nameAt(table, seat)}</bdi>
    </p>
  {/each}
</div>

<style>
  .plan {
    display: grid;
    grid-template: 'N N N' 'W table E' 'S S S' / minmax(0, 1fr) auto minmax(0, 1fr);
    place-items: center;
    gap: 0.3rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .table {
    display: grid;
    grid-area: table;
    place-items: center;
    width: 2.2em;
    height: 2.2em;
    border-radius: 0.4em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: min(2rem, 10vw);
  }
  p {
    display: grid;
    line-height: 1.15;
  }
  .you bdi {
    font-weight: 800;
    text-decoration: underline;
  }
</style>
