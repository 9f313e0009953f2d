<!-- Who sits where, with what a visitor, a guest or the host can do about each seat. -->
<script lang="ts">
  import type { Room, Seat, SeatInfo } from '../api/types';
  import Avatar from '../board/Avatar.svelte';
  import type { People } from '../board/people';
  import { settings } from '../device/settings.svelte';
  import { t } from '../i18n';
  import { attempt } from '../ui/attempt.svelte';
  import NameField from '../ui/NameField.svelte';
  import type { Session } from './session.svelte';

  let { session, room, people }: { session: Session; room: Room; people: People } = $props();

  const isFree = ({ kind, next_name }: SeatInfo): boolean =>
    kind === 'open' || (kind === 'bot' && !next_name && !room.practice && !session.match.latest?.winners);

  function status(info: SeatInfo): string {
    if (info.next_name) return t('seat-next', { name: info.next_name });
    if (info.kind === 'bot') return t('seat-bot', { level: t(`level-${info.level}`) });
    if (info.kind === 'open') return '';
    const parts = [
      info.seat === room.you && t('you'),
      info.seat === room.host && t('role-host'),
      info.stand_in ? t('role-stand-in') : !info.connected && t('role-away'),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  function sit(event: SubmitEvent): void {
    event.preventDefault();
    const seat = room.setup.seats.find((each) => each === event.submitter?.getAttribute('value'));
    if (!seat) return;
    void (room.you ? attempt(() => session.company.changeSeat(seat)) : session.join(seat));
  }

  const fill = (seat: Seat, occupant: string): Promise<boolean> =>
    attempt(() => session.company.setSeat(seat, occupant));

  /** Sides in an order that does not change when the viewer moves. */
  const sides = $derived(
    room.setup.partners
      ? [0, 1].map((side) => room.seats.filter((_, index) => index % 2 === side))
      : [room.seats],
  );
</script>

<form class="stack" onsubmit={sit}>
  {#if !room.you && room.seats.some(isFree)}<NameField />{/if}
  {#each sides as side, index (index)}
    <div class="side">
      {#if room.setup.partners}<p class="note">{t('partners')}</p>{/if}
      <div>
        {#each side as info (info.seat)}
          {const { seat, kind } = $derived(info)}
          {const name = $derived(kind === 'open' ? t('seat-free') : people.name(seat))}
          <div class="seat" role="group" aria-label="{t(`seat-${seat}`)}: {name}">
            <Avatar {people} {seat} />
            <span class="who"><bdi class="clip">{name}</bdi><span class="note">{status(info)}</span></span>
            {#if room.you ? kind === 'open' : isFree(info)}
              <button class={['button', { primary: !room.you }]} value={seat}>{t('sit-here')}</button>
            {/if}
            {#if session.isHost && seat !== room.you && !(room.started && kind === 'bot')}
              {const action = $derived(kind === 'human' ? 'remove' : kind === 'open' ? 'add-bot' : 'free')}
              {#key action}
                <button
                  type="button"
                  class="button"
                  onclick={() => fill(seat, kind === 'bot' ? 'open' : settings.level)}
                >
                  {t(`host.${action}`)}
                </button>
              {/key}
            {/if}
          </div>
        {/each}
      </div>
    </div>
  {/each}
</form>

<style>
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
