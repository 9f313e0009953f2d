<!-- A match in progress: the board, joined to its table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Room } from '../api/types';
  import type { Beat } from '../board/beat';
  import Board from '../board/Board.svelte';
  import { peopleOfHand } from '../board/credit';
  import { playAfterPause } from '../board/last-card';
  import type { People } from '../board/people';
  import Tool from '../board/Tool.svelte';
  import { settings } from '../device/settings.svelte';
  import { t } from '../i18n';
  import { go } from '../router.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Chat from './Chat.svelte';
  import FormerPlayers from './FormerPlayers.svelte';
  import HandEnd from './HandEnd.svelte';
  import { Hints } from './hint.svelte';
  import MatchEnd from './MatchEnd.svelte';
  import Notices from './Notices.svelte';
  import Score from './Score.svelte';
  import Seats from './Seats.svelte';
  import type { Session } from './session.svelte';
  import Sheet from './Sheet.svelte';
  import TableMenu from './TableMenu.svelte';
  import { Tutor } from './tutor.svelte';
  import TutorStop from './TutorStop.svelte';

  interface Props {
    session: Session;
    room: Room;
    /** Those who sit at the table now. */
    people: People;
    beat: Beat;
  }
  let { session, room, people: seated, beat }: Props = $props();

  // Someone who was writing in the waiting room goes on writing.
  let showing: 'menu' | 'sheet' | 'chat' | 'players' | null = $state(
    untrack(() => (session.chat.draft ? 'chat' : null)),
  );
  let resultDismissed = $state(false);
  const hints = new Hints();
  const tutor = new Tutor(() => session);

  const { match } = $derived(session);
  const { stage } = $derived(match);
  const { scene } = $derived(beat);
  const finishedHand = $derived(beat.ended?.row.number ?? (scene.winners && scene.hand_number));
  const people = $derived(finishedHand ? peopleOfHand(room, finishedHand, scene.seat) : seated);
  const game = $derived(t(`game-${room.setup.game}`));
  const hasChat = $derived(room.you && (session.hasCompany || session.chat.lines.length));
  const isAwaited = $derived(Boolean(match.latest?.legal.length) && !match.isSkipping && !room.over);

  const SKIPPING = { words: () => t('skipping') };
  const advice = $derived.by(() => {
    if (match.isSkipping && scene.turn && session.hasCompany) return SKIPPING;
    return match.mayMove ? hints.advice(match, people) : null;
  });

  const shortcut = $derived.by(() => {
    if (!scene.decided || scene.hand.length < 2 || match.isSkipping || room.over) return undefined;
    return {
      why: t('already-decided'),
      label: t('skip-to-result'),
      run: () => match.skip(scene.hand_number),
    };
  });

  const reviewLink = (hand: number): string => `#/review/${session.id}/${hand}`;
  const close = (): void => void (showing = null);

  $effect(() => {
    if (!match.lastCard) return;
    return playAfterPause(() => match.playLastCard());
  });

  function showSheet(): void {
    if (scene.winners && !room.evening) resultDismissed = false;
    else showing = 'sheet';
  }
</script>

<svelte:head><title>{isAwaited ? `● ${t('your-turn')} · ` : ''}{game}</title></svelte:head>

{#snippet sheet()}
  <Sheet {people} {scene} rows={match.sheet} linkTo={reviewLink} />
  <FormerPlayers {room} hands={match.sheet.length} />
{/snippet}

<Board
  title={game}
  {people}
  {beat}
  onmove={match.mayMove ? (move) => tutor.consider(move) : undefined}
  proceed={stage.dismissal}
  {shortcut}
  {advice}
>
  {#snippet bar()}<Score {people} {scene} onclick={showSheet} />{/snippet}
  {#snippet menu()}
    {#if hasChat}
      <Tool
        icon="chat"
        label={t('chat')}
        badge={settings.chatMuted ? 0 : session.chat.unread}
        onclick={() => (showing = 'chat')}
      />
    {/if}
    <Tool icon="menu" label={t('menu')} onclick={() => (showing = 'menu')} />
  {/snippet}
  {#snippet notices()}<Notices
      {session}
      {room}
      people={seated}
      onwatch={() => (showing = 'players')}
    />{/snippet}
  {#snippet tools()}
    {#if room.evening && (room.over || !room.you)}
      <Tool icon="friends" label={t('evening')} onclick={() => go(`e/${room.evening?.id}`)} />
    {:else if !scene.seat}
      <Tool
        icon="friends"
        label={t(room.you ? `watching.${scene.winners ? 'rematch' : 'next-deal'}` : 'watching')}
        onclick={() => (showing = 'players')}
      />
    {:else if scene.winners}
      <Tool icon="sheet" label={t('sheet')} onclick={showSheet} />
    {:else}
      {#if room.hints}
        <Tool
          icon="hint"
          label={t('hint')}
          disabled={!match.mayMove || !isAwaited}
          onclick={() => hints.ask(session)}
        />
      {/if}
      {#if !session.hasCompany && !room.evening}
        <!-- Anew for each position, so that a double tap takes back one move. -->
        {#key match.version}
          <Tool
            icon="undo"
            label={t('take-back')}
            disabled={!room.can_take_back || !match.hasActed || !match.mayMove}
            onclick={() => match.takeBack()}
          />
        {/key}
      {/if}
    {/if}
  {/snippet}
  {#snippet side()}
    <h2>{t('sheet')}</h2>
    {@render sheet()}
    {#if hasChat && showing !== 'chat'}
      <h2>{t('chat')}</h2>
      <Chat {session} />
    {/if}
  {/snippet}
</Board>

{#if showing === 'menu'}
  <TableMenu {session} {room} people={seated} onclose={close} />
{:else if showing}
  <Dialog title={t(showing)} onclose={close}>
    {#if showing === 'sheet'}
      {@render sheet()}
    {:else if showing === 'chat'}
      <Chat {session} />
    {:else}
      {#if !scene.winners}<p>{t(room.you ? 'watching.seated' : 'watching.note')}</p>{/if}
      <Seats {session} {room} people={seated} />
    {/if}
  </Dialog>
{:else if tutor.held}
  <TutorStop {tutor} verdict={tutor.held} {people} />
{:else if beat.ended && stage.waiting}
  {#key beat}
    <HandEnd
      {people}
      {scene}
      {session}
      ended={beat.ended}
      reviewLink={reviewLink(beat.ended.row.number)}
      onclose={() => stage.advance()}
    />
  {/key}
{:else if scene.winners && stage.settled && !resultDismissed && !room.evening}
  <MatchEnd
    {session}
    {room}
    {people}
    {sheet}
    winners={scene.winners}
    reviewLink={reviewLink(scene.hand_number)}
    onclose={() => (resultDismissed = true)}
  />
{/if}
