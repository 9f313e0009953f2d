<!-- A match in progress: the board, joined to its table. -->
<script lang="ts" module>
  /** For a table that plays one hand of a set, in place of what a match shows. */
  export interface SingleHand {
    title: string;
    note: string;
    back: string;
    result: Snippet;
    onGone(): void;
  }
</script>

<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { Room } from '../../engine/types';
  import type { Beat } from '../../board/beat';
  import Board from '../../board/Board.svelte';
  import { peopleOfHand } from '../../board/credit';
  import Heading from '../../board/Heading.svelte';
  import { playAfterPause } from '../../board/last-card';
  import { countOf, type People } from '../../board/people';
  import { promptFor } from '../../board/prompt';
  import Tool from '../../board/Tool.svelte';
  import { t } from '../../ui/words';
  import { go } from '../../ui/router.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import SettingsButton from '../../ui/SettingsButton.svelte';
  import ForNewcomers from '../rules/ForNewcomers.svelte';
  import Chat from './Chat.svelte';
  import Cover from './Cover.svelte';
  import FormerPlayers from './FormerPlayers.svelte';
  import HandEnd from './HandEnd.svelte';
  import { Hints } from './hint.svelte';
  import MatchEnd from './MatchEnd.svelte';
  import Notices from './Notices.svelte';
  import Score from './Score.svelte';
  import Seats from './Seats.svelte';
  import type { Session } from './session.svelte';
  import Sheet from './Sheet.svelte';
  import SinceYourTurn from './SinceYourTurn.svelte';
  import TableMenu from './TableMenu.svelte';
  import { eventText, isPrivate } from './turn-events';
  import { Tutor } from './tutor.svelte';
  import TutorStop from './TutorStop.svelte';

  interface Props {
    session: Session;
    room: Room;
    /** Those who sit at the table now. */
    people: People;
    beat: Beat;
    singleHand?: SingleHand;
  }
  let { session, room, people: seated, beat: staged, singleHand }: Props = $props();

  // Someone who was writing in the waiting room goes on writing.
  let showing: 'menu' | 'sheet' | 'chat' | 'players' | 'since-your-turn' | 'agree-to-skip' | null = $state(
    untrack(() => (session.chat.draft ? 'chat' : null)),
  );
  /** The hand whose end has been dismissed as the match's. A match that is played on ends again. */
  let dismissedEnd: number | null = $state(null);
  let focused = $state<Element | null>(null);
  const hints = new Hints();
  const tutor = new Tutor(() => session);

  const { match, passAndPlay } = $derived(session);
  const { stage } = $derived(match);
  const beat = $derived(passAndPlay.withCards(staged));
  const { scene } = $derived(beat);
  const finishedHand = $derived(beat.ended?.row.number ?? (scene.winners && scene.hand_number));
  const people = $derived(finishedHand ? peopleOfHand(room, finishedHand, seated.clockwise[0]) : seated);
  const title = $derived(singleHand?.title ?? t(`game-${room.setup.game}`));
  const hasChat = $derived(room.you && (session.hasOtherPeople || session.chat.lines.length));
  const isAwaited = $derived(session.summary?.your_turn && !match.isSkipping);
  const mayMove = $derived(match.mayMove && Boolean(scene.seat));
  /** A result waits for him, since a dialog would take the focus from his line. */
  const isWriting = $derived(Boolean(session.chat.draft) && focused instanceof HTMLInputElement);

  const showResult = $derived({ label: t('next.result'), run: () => (focused = null), optional: true });
  const SKIPPING = { words: () => t('skipping') };
  const advice = $derived.by(() => {
    if (match.isSkipping && scene.turn && session.hasOtherPeople) return SKIPPING;
    return mayMove ? (hints.advice(match, people) ?? privateNews) : null;
  });

  /** What only the person who holds a shared device may see, and has yet to be shown. */
  const privateNews = $derived.by(() => {
    const events = passAndPlay.sinceHoldersTurn.filter((event) => isPrivate(event, people));
    if (!events.length) return null;
    const texts = events.map((event) => eventText(event, people, scene));
    return { words: () => [...texts, promptFor(scene, people)].join(' ') };
  });

  const shortcut = $derived.by(() => {
    const seat = scene.seat ?? passAndPlay.next;
    const hasChoices = seat && (scene.seat ? scene.hand.length : countOf(scene.held, seat)) > 1;
    if (!scene.decided || !hasChoices || match.isSkipping || room.over || singleHand) return undefined;
    return {
      why: t('already-decided'),
      label: t('skip-to-result'),
      run: () => (room.pass_and_play ? (showing = 'agree-to-skip') : match.skip(scene.hand_number)),
    };
  });

  const reviewLink = (hand: number): string => `#/review/${session.id}/${hand}`;
  const close = (): void => void (showing = null);

  $effect(() => {
    if (!match.lastCard) return;
    return playAfterPause(() => match.playLastCard(), room.can_take_back);
  });

  $effect.pre(() => {
    if (showing === 'since-your-turn' && !passAndPlay.holder) close();
  });

  // A latecomer who is left looking at the seats would keep everyone waiting.
  $effect.pre(() => {
    if (showing === 'players' && (match.latest?.seat || beat.ended)) close();
  });

  function showSheet(): void {
    if (scene.winners && !room.evening) dismissedEnd = null;
    else showing = 'sheet';
  }
</script>

<svelte:head><title>{isAwaited ? `● ${t('your-turn')} · ` : ''}{title}</title></svelte:head>
<!-- Whoever picks the device up next may be someone else. -->
<svelte:document bind:activeElement={focused} onvisibilitychange={() => passAndPlay.cover()} />

{#snippet cover()}<Cover {session} {people} />{/snippet}

{#snippet sheet()}
  <Sheet {people} {scene} rows={match.sheet} linkTo={reviewLink} />
  <FormerPlayers {room} hands={match.sheet.length} />
{/snippet}

{#snippet side()}
  <h2>{t('sheet')}</h2>
  {@render sheet()}
  {#if hasChat && showing !== 'chat'}
    <h2>{t('chat')}</h2>
    <Chat {session} />
  {/if}
{/snippet}

<Board
  {title}
  side={singleHand ? undefined : side}
  {people}
  {beat}
  cover={room.pass_and_play ? cover : undefined}
  lastTrick={!passAndPlay.holder}
  onmove={mayMove ? (move) => tutor.consider(move) : undefined}
  proceed={isWriting && beat.ended ? showResult : stage.dismissal}
  {shortcut}
  {advice}
>
  {#snippet bar()}
    {#if singleHand}
      <Heading back={singleHand.back} {title} note={singleHand.note} />
    {:else}
      <Score {people} {scene} onclick={showSheet} />
    {/if}
  {/snippet}
  {#snippet menu()}
    {#if hasChat}
      <Tool
        icon="chat"
        label={t('chat')}
        badge={session.chat.isMuted ? 0 : session.chat.unread}
        onclick={() => (showing = 'chat')}
      />
    {/if}
    {#if singleHand}
      <SettingsButton />
    {:else}
      <Tool icon="menu" label={t('menu')} onclick={() => (showing = 'menu')} />
    {/if}
  {/snippet}
  {#snippet notices()}<Notices
      {session}
      {room}
      people={seated}
      onwatch={() => (showing = 'players')}
    />{/snippet}
  {#snippet tools()}
    {#if room.evening}
      {const { id, round, table } = $derived(room.evening)}
      <Tool
        icon="friends"
        label={t('evening-table.of-round', { round, table })}
        onclick={() => go(`e/${id}`)}
      />
    {:else if !scene.seat && !room.pass_and_play}
      <Tool
        icon="friends"
        label={t(room.you ? `watching.${scene.winners ? 'rematch' : 'next-deal'}` : 'watching')}
        onclick={() => (showing = 'players')}
      />
    {:else if scene.winners && !singleHand}
      <Tool icon="sheet" label={t('sheet')} onclick={showSheet} />
    {:else}
      {#if room.hints && scene.seat}
        <Tool
          icon="hint"
          label={t('hint')}
          disabled={!mayMove || !scene.legal.length}
          onclick={() => hints.ask(session)}
        />
      {/if}
      {#if room.can_take_back}
        <!-- Anew for each position, so that a double tap takes back one move. -->
        {#key match.version}
          <Tool
            icon="undo"
            label={t('take-back')}
            disabled={!match.mayTakeBack}
            onclick={() => match.takeBack()}
          />
        {/key}
      {/if}
      {#if passAndPlay.holder}
        <Tool
          icon="trick"
          label={t('since-your-turn.short')}
          disabled={!passAndPlay.sinceHoldersTurn.length}
          onclick={() => (showing = 'since-your-turn')}
        />
      {/if}
    {/if}
  {/snippet}
</Board>

{#if showing === 'menu'}
  <TableMenu {session} {room} people={seated} onclose={close} />
{:else if showing === 'agree-to-skip'}
  <Confirmation
    title={t('skip-to-result')}
    warning={t('skip-to-result.everyone')}
    action={t('skip-to-result.agreed')}
    onconfirm={() => match.skip(scene.hand_number)}
    onclose={close}
  />
{:else if showing}
  <Dialog title={t(showing)} onclose={close}>
    {#if showing === 'sheet'}
      {@render sheet()}
    {:else if showing === 'since-your-turn'}
      <SinceYourTurn events={passAndPlay.sinceHoldersTurn} {people} {scene} />
    {:else if showing === 'chat'}
      <Chat {session} />
    {:else}
      <p>{t(`watching.${room.you ? 'seated' : 'note'}${scene.winners ? '-rematch' : ''}`)}</p>
      <Seats {session} {room} people={seated} />
      <ForNewcomers rules={room.setup} />
    {/if}
  </Dialog>
{:else if isWriting}
  <!-- The board has a button that leads to any result. -->
{:else if singleHand}
  {#if !scene.turn && (beat.ended || stage.settled)}{@render singleHand.result()}{/if}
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
{:else if scene.winners && stage.settled && dismissedEnd !== scene.hand_number && !room.evening}
  <MatchEnd
    {session}
    {room}
    {people}
    {sheet}
    winners={scene.winners}
    reviewLink={reviewLink(scene.hand_number)}
    onwatch={() => (showing = 'players')}
    onclose={() => (dismissedEnd = scene.hand_number)}
  />
{/if}
