<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Room, Seat } from '../api/types';
  import type { People } from '../board/people';
  import { t } from '../i18n';
  import MatchVerdict from '../progress/MatchVerdict.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Emblem from './Emblem.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    room: Room;
    people: People;
    winners: Seat[];
    reviewLink: string;
    sheet: Snippet;
    onclose: () => void;
  }
  let { session, room, people, winners, reviewLink, sheet, onclose }: Props = $props();
</script>

<Dialog title={people.aboutAll('match-won', winners)} {onclose}>
  {#if people.you && winners.includes(people.you)}<div class="won"><Emblem emblem="rose" /></div>{/if}
  {#if people.you && !room.practice && typeof WebAssembly === 'object'}<MatchVerdict
      id={session.id}
      game={room.setup.game}
    />{/if}
  {@render sheet()}
  <p role="status">
    {room.you && session.rematch.isInPlay && session.hasCompany ? t('rematch.waiting') : ''}
  </p>
  {#snippet actions()}
    <a class="button" href="#/">{t('home')}</a>
    <a class="button" href={reviewLink}>{t('review.share')}</a>
    {#if room.you}
      <button class="button primary" data-first onclick={() => session.rematch.play()}>{t('rematch')}</button>
    {:else if session.rematch.isInPlay}
      <a class="button primary" href="#/t/{room.rematch}">{t('rematch.watch')}</a>
    {/if}
  {/snippet}
</Dialog>

<style>
  .won {
    justify-self: center;
  }
  p:empty {
    margin-top: -0.9rem;
  }
</style>
