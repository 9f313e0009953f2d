<!-- Who sits where, with what a visitor, a guest or the host can do about each seat. -->
<script lang="ts">
  import type { Room, Seat, SeatInfo } from '../../engine/types';
  import Avatar from '../../board/Avatar.svelte';
  import type { People } from '../../board/people';
  import { levelsFor } from '../../store/settings.svelte';
  import { list, t } from '../../ui/words';
  import { attempt } from '../../ui/attempt.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import NameField from '../../ui/NameField.svelte';
  import { nameOf, personIn } from './person';
  import SeatBack from './SeatBack.svelte';
  import type { Session } from './session.svelte';

  let { session, room, people }: { session: Session; room: Room; people: People } = $props();
  const { entrance } = $derived(session);

  let form: HTMLFormElement | undefined = $state();
  let isAskedToChoose = $state(false);
  let removing: { seat: Seat; name: string } | null = $state(null);

  /** What has become of the visitor's request, and what he can do about it. */
  const answer = $derived.by(() => {
    if (!entrance.application) return entrance.wasDeclined ? t('apply.declined') : '';
    const { awaits, seat } = entrance.application;
    if (!awaits.length) return t('apply.nobody');
    if (awaits.includes(seat)) return t('apply.other-browser');
    const asked = room.seats.filter((info) => awaits.includes(info.seat));
    if (asked.some(({ connected }) => connected)) return t('apply.waiting');
    return t('apply.all-away', { names: list(asked.map((info) => nameOf(personIn(info), info.seat))) });
  });
  const isOver = $derived(Boolean(session.match.latest?.winners));
  const takesVisitors = $derived(!room.practice && !room.evening && !room.rematch);
  const isFree = (info: SeatInfo): boolean => personIn(info) === null && takesVisitors;

  function status(info: SeatInfo): string {
    if (info.next_name !== null) {
      const name = nameOf(info.next_name, info.seat) + (info.bot ? ` (${t('role-bot')})` : '');
      return t(isOver ? 'seat-rematch' : 'seat-next', { name });
    }
    if (info.kind === 'bot') return t('seat-bot', { level: t(`level-${info.level}`) });
    if (info.kind === 'open') return '';
    const parts = [
      info.seat === room.you && info.name && t('you'),
      info.bot && t('role-bot'),
      info.seat === room.host && (session.hasOtherPeople || !room.started || !room.you) && t('role-host'),
      info.stand_in ? t('role-stand-in') : !info.connected && !room.unhurried && t('role-away'),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  function sit(seat: Seat): void {
    if (room.you) void attempt(() => session.table.ask({ type: 'change-seat', seat }));
    else if (form?.reportValidity()) void (room.approval ? entrance.apply(seat) : entrance.join(seat));
  }

  /** Enter in the name field takes a seat only where that chooses no partner. */
  function submitName(event: SubmitEvent): void {
    event.preventDefault();
    const free = room.seats.find(({ kind }) => kind === 'open') ?? room.seats.find(isFree);
    if (room.setup.partners) isAskedToChoose = true;
    else if (free) sit(free.seat);
  }

  /** What the host can do about a seat. */
  function hostAction(info: SeatInfo): { id: string; run(): unknown } | null {
    const { seat } = info;
    const name = personIn(info);
    const fill = (level: string | null) => () =>
      attempt(() => session.table.ask({ type: 'set-seat', seat, level, unless_taken: true }));
    if (!session.isHost || seat === room.you) return null;
    if (name !== null) return { id: 'remove', run: () => (removing = { seat, name }) };
    if (room.started) return null;
    return info.kind === 'open'
      ? {
          id: 'add-bot',
          run: fill(levelsFor(room.setup.game)[people.isPartner(seat) ? 'partner' : 'opponents']),
        }
      : { id: 'free', run: fill(null) };
  }

  /** The question closes after a refusal too, since the seat may have changed hands. */
  async function remove(seat: Seat, name: string): Promise<boolean> {
    await attempt(() => session.table.ask({ type: 'remove', seat, name }));
    return true;
  }

  /** Sides in an order that does not change when the viewer moves. */
  const sides = $derived(
    room.setup.partners
      ? [0, 1].map((side) => room.seats.filter((_, index) => index % 2 === side))
      : [room.seats],
  );
</script>

<div class="stack">
  {#if !room.you && room.seats.some(isFree)}
    <form bind:this={form} onsubmit={submitName}>
      <NameField />
      <p role="status">{isAskedToChoose ? t('seats.which') : ''}</p>
    </form>
  {/if}
  {#each sides as side, index (index)}
    <div class="side">
      {#if room.setup.partners}<p class="note">{t('partners')}</p>{/if}
      <div>
        {#each side as info (info.seat)}
          {const { seat, kind } = $derived(info)}
          {const name = $derived(kind === 'open' ? t('seat-free') : info.name || people.label(seat))}
          {const action = $derived(hostAction(info))}
          <div class="seat" role="group" aria-label="{t(`seat-${seat}`)}: {name}">
            <Avatar {people} {seat} />
            <span class="who"><bdi class="clip">{name}</bdi><span class="note">{status(info)}</span></span>
            {#if room.you ? kind === 'open' : isFree(info)}
              <button class={['button', { primary: !room.you }]} value={seat} onclick={() => sit(seat)}>
                {t(room.approval && !room.you ? 'apply' : 'sit-here')}
              </button>
            {:else if room.you && seat !== room.you && info.can_stand_in}
              <button
                class="button"
                onclick={() => attempt(() => session.table.ask({ type: 'stand-in', seat }))}
              >
                {t('stand-in')}
              </button>
            {/if}
            {#if action}
              {#key action.id}
                <button class="button" onclick={action.run}>{t(`host.${action.id}`)}</button>
              {/key}
            {/if}
          </div>
        {/each}
      </div>
    </div>
  {/each}
  {#if !room.you && takesVisitors}
    <SeatBack {session} {room} />
    <div role="status">
      {#key answer}
        {#if answer}<p {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>{answer}</p>{/if}
      {/key}
    </div>
  {/if}
</div>

{#if removing}
  {const { seat, name } = $derived(removing)}
  <Confirmation
    title={t('remove', { name: nameOf(name, seat) })}
    warning={t('remove.warning', { name: nameOf(name, seat) })}
    action={t('host.remove')}
    onconfirm={() => remove(seat, name)}
    onclose={() => (removing = null)}
  />
{/if}

<style>
  [role='status'] {
    font-weight: 650;
  }
  .side {
    padding: 0.3rem 0.6rem;
    border-radius: 0.9rem;
    background: var(--ground);
  }
  .seat {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
    min-height: 3.3rem;
  }
  .who {
    display: grid;
    flex: 1 1 3rem;
    line-height: 1.2;
  }
  bdi {
    font-weight: 700;
  }
  .button {
    padding-inline: 0.6rem;
    font-size: 0.95rem;
  }
</style>
