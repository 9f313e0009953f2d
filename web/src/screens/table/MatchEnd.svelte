<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Room, Seat } from '../../engine/types';
  import type { People } from '../../board/people';
  import { canRunEngine } from '../../hosts/device/support';
  import { t } from '../../ui/words';
  import MatchVerdict from '../progress/MatchVerdict.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Emblem from './Emblem.svelte';
  import ReviewLinks from './ReviewLinks.svelte';
  import SeatRequest from './SeatRequest.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    room: Room;
    people: People;
    winners: Seat[];
    reviewLink: string;
    sheet: Snippet;
    /** Shows a spectator the seats. */
    onwatch: () => void;
    onclose: () => void;
  }
  let { session, room, people, winners, reviewLink, sheet, onwatch, onclose }: Props = $props();

  const { rematch } = $derived(session);
  const mayPlayOn = $derived(room.can_play_on && session.isPlayer && (session.isHost || !room.host));
</script>

<Dialog title={people.aboutAll('match-won', winners)} {onclose}>
  <SeatRequest {session} />
  {#if people.you && winners.includes(people.you)}<div class="won"><Emblem emblem="rose" /></div>{/if}
  {#if room.can_play_on}<p>{t('play-on.note')} {mayPlayOn ? '' : t('play-on.host')}</p>{/if}
  {#if people.you && !room.practice && canRunEngine}<MatchVerdict
      id={session.id}
      game={room.setup.game}
    />{/if}
  {@render sheet()}
  {#if room.pass_and_play}<ReviewLinks {people} link="#/review/{session.id}/1" />{/if}
  <p role="status">
    {rematch.lacksViewer
      ? t('rematch.without-you')
      : rematch.awaitsViewer && session.hasOtherPeople
        ? t('rematch.waiting')
        : ''}
  </p>
  {#snippet actions()}
    {#if mayPlayOn}
      <button class="button primary whole-row" data-first onclick={() => session.match.playOn()}>
        {t('play-on')}
      </button>
    {/if}
    <a class="button" href="#/">{t('home')}</a>
    {#if !room.pass_and_play}<a class="button" href={reviewLink}>{t('review.share')}</a>{/if}
    {#if rematch.lacksViewer}
      <button class="button primary" onclick={() => rematch.play()}>{t('rematch.watch')}</button>
    {:else if session.isPlayer}
      <button
        class={['button', { primary: !room.can_play_on }]}
        data-first={room.can_play_on ? undefined : ''}
        onclick={() => rematch.play()}
      >
        {t('rematch')}
      </button>
    {:else if !room.practice && !room.rematch}
      <button class="button primary" onclick={onwatch}>{t('watching.take-seat')}</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .whole-row {
    flex-basis: 100%;
  }
  .won {
    justify-self: center;
  }
  p:empty {
    margin-top: -0.9rem;
  }
</style>
