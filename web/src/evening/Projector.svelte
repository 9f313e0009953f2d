<!-- The page for the wall: how to join, where those with real cards sit, and the standings. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { stayAwake } from '../companion/awake';
  import { t } from '../i18n';
  import Awaited from '../ui/Awaited.svelte';
  import Icon from '../ui/Icon.svelte';
  import QrCode from '../ui/QrCode.svelte';
  import type { EveningView, Standing } from './api';
  import type { Evening } from './evening.svelte';
  import StandingsTable from './StandingsTable.svelte';
  import { lineupText, scoringText, stageText } from './words';

  let { evening, view }: { evening: Evening; view: EveningView } = $props();

  /** With this many rows for each column there is, the columns fill a wide screen. */
  const ROWS_BY_COLUMNS = 9;
  const FEWEST_ROWS = 12;

  const { round } = $derived(evening);
  const { standings } = $derived(view);
  const columns = $derived(Math.max(1, Math.round(Math.sqrt(standings.length / ROWS_BY_COLUMNS))));
  const rows = $derived(Math.ceil(standings.length / columns));
  const inColumn = (column: number): Standing[] => standings.slice(column * rows, (column + 1) * rows);
  const realTables = $derived(round?.tables.filter(({ id, finished }) => id === null && !finished) ?? []);
  const resting = $derived(round?.phase === 'playing' ? round.resting : []);

  $effect(stayAwake);
</script>

<svelte:head><title>{evening.title} · Alkort</title></svelte:head>

<main
  style:--rows={Math.max(rows, FEWEST_ROWS)}
  style:--columns={columns}
  class={{ gathering: !round, over: view.over }}
>
  <header class="row">
    <a class="button quiet" href="#/e/{evening.id}" aria-label={t('evening')}><Icon name="back" /></a>
    <h1>{evening.title}</h1>
    <p role="status">{evening.isConnected ? stageText(view) : t('reconnecting')}</p>
  </header>
  <div class="standings">
    {#each { length: columns }, column (column)}<StandingsTable {evening} rows={inColumn(column)} />{/each}
  </div>
  <div class="side stack" style:--tables={Math.max(realTables.length, 4)}>
    {#if !view.over}
      <Awaited load={() => untrack(() => evening.api.invitation())}>
        {#snippet children({ qr })}
          {#if qr}<QrCode {qr} />
            <p>{t('evening-invite.scan')}</p>{/if}
        {/snippet}
      </Awaited>
    {/if}
    {#each realTables as table (table.number)}
      <p><b>{t('evening-table', { table: table.number })}:</b> {lineupText(evening, table)}</p>
    {/each}
    {#if resting.length}
      <p>
        <b>{t('evening-table.resting')}:</b>
        {resting.map((guest) => evening.guestName(guest)).join(', ')}
      </p>
    {/if}
  </div>
  <p class="scoring">{scoringText(view)}</p>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem 3vw;
    padding: 2vh 3vw;
  }
  header,
  .side,
  .scoring {
    overflow-wrap: anywhere;
  }
  h1 {
    margin-right: auto;
  }
  .standings {
    display: grid;
    align-items: start;
    gap: 1em;
  }
  .scoring {
    color: var(--muted);
  }
  @media (min-width: 60rem) {
    main {
      --side: 20vw;
      --qr-size: 14vw;
      grid-template: auto 1fr auto / minmax(0, 1fr) var(--side);
      min-height: 100dvh;
      font-size: 2.3vh;
    }
    .gathering {
      --side: min(36vw, 64vh);
      --qr-size: var(--side);
    }
    .over {
      --side: 0vw;
    }
    header,
    .scoring {
      grid-column: 1 / -1;
    }
    h1 {
      font-size: 6vh;
    }
    header p {
      font-size: 4.5vh;
      font-weight: 650;
    }
    .standings {
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
      font-size: max(0.7rem, min(44vh / var(--rows), (94vw - var(--side)) / var(--columns) / 20));
      line-height: 1.2;
    }
    .side {
      --gap: 0.5em;
      font-size: max(0.7rem, min(2.8vh, 12vh / var(--tables)));
    }
  }
</style>
