<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { tokenFor } from '../device/matches';
  import { t } from '../i18n';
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
{:else if session.room && session.people}
  <WaitingRoom {session} room={session.room} people={session.people} />
{:else}
  <Later>
    <Page title={t('connecting')}>
      <p role="status">{session.connected === false ? t('reconnecting') : ''}</p>
    </Page>
  </Later>
{/if}
