<script lang="ts">
  import { onMount, type Snippet, untrack } from 'svelte';
  import type { Room } from '../../engine/types';
  import { tokenFor } from '../../store/matches';
  import { t } from '../../ui/words';
  import Later from '../../ui/Later.svelte';
  import Page from '../../ui/Page.svelte';
  import Playing, { type SingleHand } from './Playing.svelte';
  import { Session } from './session.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  interface Props {
    id: string;
    singleHand?: SingleHand;
    /** Shown beside the table, once its room is known. */
    beside?: Snippet<[Session, Room]>;
  }
  let { id, singleHand, beside }: Props = $props();
  const session = new Session(untrack(() => id));

  onMount(() => {
    session.open();
    return () => session.close();
  });

  // Another tab may take a seat here.
  $effect(() => {
    if (tokenFor(id) && !session.token) untrack(() => session.open());
  });

  // Another tab may have gone on to the next deal.
  $effect(() => {
    if (session.gone === 'unknown-table') untrack(() => singleHand?.onGone());
  });
</script>

{#if session.gone}
  <Page title={t(`gone-${session.gone}`)}>
    <p>{t(`gone-${session.gone}.note`)}</p>
    <div class="row">
      <a class="button primary" href="#/">{t('new-game')}</a>
      {#if session.gone === 'bad-token'}
        <button class="button" onclick={() => session.open()}>{t('watch')}</button>
      {/if}
    </div>
  </Page>
{:else if session.room && session.people && session.match.stage.beat}
  <Playing
    {singleHand}
    {session}
    room={session.room}
    people={session.people}
    beat={session.match.stage.beat}
  />
{:else if session.room?.evening}
  <!-- The evening has a page for this. -->
{:else if session.room && session.people}
  <WaitingRoom {session} room={session.room} people={session.people} />
{:else}
  <Later>
    <Page title={t('connecting')}>
      <p role="status">{session.connected === false ? t('reconnecting') : ''}</p>
    </Page>
  </Later>
{/if}
{#if session.room}{@render beside?.(session, session.room)}{/if}
