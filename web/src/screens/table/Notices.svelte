<!-- The one thing that the viewer most needs to know about the people at the table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Room, TableRequest } from '../../engine/types';
  import type { People } from '../../board/people';
  import { markSeen, seenAt } from '../../store/matches';
  import { t } from '../../ui/words';
  import { attempt } from '../../ui/attempt.svelte';
  import { newsTexts } from './news';
  import Notice from './Notice.svelte';
  import { nameOf } from './person';
  import SeatRequest from './SeatRequest.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    room: Room;
    people: People;
    /** Shows a spectator the seats. */
    onwatch?: () => void;
  }
  let { session, room, people, onwatch }: Props = $props();

  const isInPlay = $derived(room.you && !session.match.latest?.winners && !room.over);
  const isAsked = $derived(room.applications.some(({ can_answer }) => can_answer));
  const awaited = $derived(
    room.seats.filter(({ seat, can_stand_in }) => isInPlay && can_stand_in && seat !== room.you),
  );

  /** Seats, `rematch` and `watching`. */
  let dismissed: string[] = $state([]);
  const dismiss = (subject: string) => () => void dismissed.push(subject);
  const missing = $derived(awaited.find(({ seat }) => !dismissed.includes(seat)));

  // Someone who comes back and then goes again is news again.
  $effect(() => {
    const back = room.seats.filter((info) => !awaited.includes(info)).map(({ seat }): string => seat);
    dismissed = untrack(() => dismissed.filter((subject) => !back.includes(subject)));
  });

  const latestNews = $derived(room.news.at(-1)?.number ?? 0);
  let newsSeen = $state(untrack(() => Math.min(seenAt(session.id).news ?? Infinity, latestNews)));
  $effect(() => markSeen(session.id, { news: newsSeen }));
  const news = $derived(newsTexts(room, newsSeen));

  const ask = (request: TableRequest) => (): Promise<boolean> => attempt(() => session.table.ask(request));
</script>

{#snippet action(label: string, run: () => unknown)}
  <button class="button primary" onclick={run}>{t(label)}</button>
{/snippet}

{#if !session.connected}
  <Notice tone="offline" text={t('reconnecting')} />
{:else if isInPlay && people.you && people.info(people.you).stand_in}
  <Notice tone="urgent" text={t('stand-in.yours')}>
    {@render action('stand-in.reclaim', ask({ type: 'reclaim' }))}
  </Notice>
{:else if isAsked}
  <SeatRequest {session} />
{:else if session.hasOtherPeople && session.rematch.awaitsViewer && !dismissed.includes('rematch')}
  <Notice text={t('rematch.notice')} ondismiss={dismiss('rematch')}>
    {@render action('rematch.join', () => session.rematch.play())}
  </Notice>
{:else if missing}
  {#key missing.seat}
    {const { seat, connected } = $derived(missing)}
    <Notice
      tone="urgent"
      text={t(connected ? 'stand-in.idle' : 'stand-in.away', { name: people.name(seat) })}
      ondismiss={dismiss(seat)}
    >
      {@render action('stand-in', ask({ type: 'stand-in', seat }))}
    </Notice>
  {/key}
{:else if news.length}
  <Notice passing text={news.join(' ')} ondismiss={() => (newsSeen = latestNews)} />
{:else if onwatch && !session.isPlayer && !room.practice && !room.evening && !room.rematch && !dismissed.includes('watching')}
  <Notice
    text={t(session.entrance.application ? 'apply.asked' : 'watching.notice')}
    ondismiss={dismiss('watching')}
  >
    {@render action('watching.take-seat', onwatch)}
  </Notice>
{:else if room.started && session.chat.overheard}
  {const { name, seat, text } = $derived(session.chat.overheard)}
  <!-- Screen readers have been told already. -->
  <div aria-live="off">
    <Notice
      passing
      text={t('chat.overheard', { name: nameOf(name, seat), text })}
      ondismiss={() => (session.chat.overheard = null)}
    />
  </div>
{/if}
