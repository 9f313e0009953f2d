<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { loadCode, withMessages } from '../app/pages';
  import { tokenFor } from '../device/matches';
  import { t } from '../i18n';
  import Awaited from '../ui/Awaited.svelte';
  import Later from '../ui/Later.svelte';
  import Page from '../ui/Page.svelte';
  import Playing from './Playing.svelte';
  import { Session } from './session.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  let { id }: { id: string } = $props();
  const session = new Session(untrack(() => id));

  onMount(() => {
    session.open();
    return () => session.close();
  });

  const loadEvening = (): Promise<typeof import('../evening/AtTable.svelte')> =>
    loadCode(() => withMessages(import('../evening/AtTable.svelte')));

  function followOtherTabs(): void {
    if (!session.token && tokenFor(id)) session.open();
  }
</script>

<svelte:window onstorage={followOtherTabs} />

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
  <Playing {session} room={session.room} people={session.people} beat={session.match.stage.beat} />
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
{#if session.room?.evening && !session.gone}
  {const room = $derived(session.room)}
  {const place = $derived(session.room.evening)}
  <Awaited load={loadEvening}>
    {#snippet children({ default: AtTable })}<AtTable {session} {room} {place} />{/snippet}
  </Awaited>
{/if}
