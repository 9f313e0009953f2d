<!-- The end of a hand: what it meant, how the match stands, and everyone's cards. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import type { Scene } from '../../engine/types';
  import type { Ended } from '../../board/beat';
  import { countOf, type People } from '../../board/people';
  import Fan from '../../ui/cards/Fan.svelte';
  import { play } from '../../ui/sound';
  import { t } from '../../ui/words';
  import Dialog from '../../ui/Dialog.svelte';
  import Emblem from './Emblem.svelte';
  import { resultOf } from './results';
  import ReviewLinks from './ReviewLinks.svelte';
  import SeatRequest from './SeatRequest.svelte';
  import type { Session } from './session.svelte';
  import Standings from './Standings.svelte';

  interface Props {
    people: People;
    scene: Scene;
    ended: Ended;
    session: Session;
    reviewLink: string;
    onclose: () => void;
  }
  let { people, scene, ended, session, reviewLink, onclose }: Props = $props();

  const id = $props.id();
  const { title, detail, emblem } = $derived(resultOf(ended.row, people));
  const endsRound = $derived(ended.row.round?.hands_left === 0);
  const isLast = $derived(scene.winners || ended.row.number === people.setup.hands);
  const next = $derived(isLast ? 'result' : endsRound && !people.setup.hands ? 'round' : 'hand');

  const { number } = untrack(() => ended.row);
  let cards = $state.raw(untrack(() => ended.cards));

  onMount(async () => {
    // The result can be read without the cards, so a failure to get them is not worth a message.
    cards ??= (await session.table.openHand(number).catch(() => null))?.cards;
  });
  onDestroy(() => session.match.sawResults(number));

  $effect(() => {
    if (emblem) play('fanfare');
  });
</script>

<Dialog {title} {onclose}>
  <SeatRequest {session} />
  <div class="halves">
    <div class="stack">
      <div class="verdict">
        {#if emblem}<Emblem {emblem} />{/if}
        <p {id}>{detail}</p>
      </div>
      <Standings {people} {scene} />
    </div>
    <ul class="plain stack">
      {#each people.sides.flat() as seat (seat)}
        <li>
          <span class="who">
            <bdi class="clip">{people.label(seat)}</bdi>
            <span class="note">{t('tricks', { tricks: countOf(ended.row.tricks, seat) })}</span>
          </span>
          <Fan cards={cards?.[seat] ?? []} setup={people.setup} />
        </li>
      {/each}
    </ul>
  </div>
  {#if session.room?.pass_and_play}<ReviewLinks {people} link={reviewLink} />{/if}
  {#snippet actions()}
    {#if !session.room?.pass_and_play}<a class="button" href={reviewLink}>{t('review')}</a>{/if}
    {#if endsRound && !isLast && !people.setup.hands}<a class="button" href="#/">{t('put-aside')}</a>{/if}
    <button class="button primary" data-first aria-describedby={id} onclick={onclose}>
      {t(`next.${next}`)}
    </button>
  {/snippet}
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.8rem;
  }
  .stack {
    --gap: 0.5rem;
  }
  .verdict {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }
  li {
    --card-width: min(12.5vw, 9.5dvh, 3.6rem);
    display: grid;
    grid-template-columns: 3.95em minmax(0, 1fr);
    align-items: center;
    gap: 0.3rem;
    /* Room for cards that are still on their way. */
    min-height: calc(var(--card-width) * 1.4);
  }
  .who {
    display: grid;
    line-height: 1.2;
  }
  bdi {
    font-weight: 700;
  }
</style>
