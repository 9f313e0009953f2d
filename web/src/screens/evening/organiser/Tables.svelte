<!-- The tables of a round: how far each has come, and who is holding it up. -->
<script lang="ts">
  import type { EveningRound, EveningTable, EveningView } from '../../../hosts/evening-host';
  import { t } from '../../../ui/words';
  import type { Evening } from '../evening.svelte';
  import { lineupText } from '../words';

  type Progress = EveningView['progress'][number];
  let {
    evening,
    round,
    progress = [],
  }: { evening: Evening; round: EveningRound; progress?: Progress[] } = $props();

  const hands = $derived(evening.brief?.plan.hands ?? 0);

  function stateText(table: EveningTable, live: Progress | undefined): string {
    const cards = table.id === null ? ` · ${t('evening-table.real-cards')}` : '';
    const done = live?.hands_finished ?? table.hands;
    return t(table.finished ? 'evening-table.finished' : 'evening-table.hands', { done, hands }) + cards;
  }

  /** The guest whom the table has waited for too long, or who is on turn and not there. */
  function holdUp(table: EveningTable, live: Progress | undefined): { guest: number; text: string } | null {
    const guest = table.seats.find(({ seat }) => seat === live?.waits_for)?.guest ?? null;
    if (guest === null || !live?.waits_for) return null;
    const isAbsent = live.absent.includes(live.waits_for);
    if (!live.is_slow && !isAbsent) return null;
    const time = `${Math.floor(live.seconds / 60)}:${String(live.seconds % 60).padStart(2, '0')}`;
    const text = t(isAbsent ? 'evening-table.absent' : 'evening-table.slow', {
      name: evening.guestName(guest),
      time,
    });
    return { guest, text };
  }
</script>

<ul class="plain">
  {#each round.tables as table (table.number)}
    {const live = $derived(table.finished ? undefined : progress.find((each) => each.table === table.number))}
    {const waiting = $derived(holdUp(table, live))}
    {const name = $derived(t('evening-table', { table: table.number }))}
    <li>
      <div>
        <p><b>{name}</b> <span class="note">{stateText(table, live)}</span></p>
        <p>{lineupText(evening, table)}</p>
        {#each live?.stand_ins ?? [] as seat (seat)}
          <p class="note">{t('evening-table.stand-in', { name: evening.nameAt(table, seat) })}</p>
        {/each}
        {#if table.waits_for_pope}<p class="late">{t('evening-table.pope')}</p>{/if}
        {#if waiting}<p class="late">{waiting.text}</p>{/if}
      </div>
      {#if waiting}
        {#key waiting.guest}
          <button class="button" onclick={() => evening.ask({ type: 'stand-in', guest: waiting.guest })}>
            {t('stand-in')}
          </button>
        {/key}
      {:else if table.id === null || table.finished}
        <a class="button" href="#/e/{evening.id}/pad/{round.number}-{table.number}">
          {t('evening-table.result')}<span class="unseen">: {name}</span>
        </a>
      {/if}
    </li>
  {/each}
</ul>
{#if round.resting.length}
  <p>
    <b>{t('evening-table.resting')}:</b>
    {round.resting.map((guest) => evening.guestName(guest)).join(', ')}
  </p>
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
  }
  div {
    flex: 1 1 11rem;
    min-width: 0;
  }
  .late {
    color: var(--alert);
    font-weight: 650;
  }
</style>
