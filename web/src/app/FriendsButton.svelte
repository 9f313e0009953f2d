<!-- Live play needs a server: this one, the one that a static site names, or else a word of explanation. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../i18n';
  import { route } from '../router.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { hasServer, liveServerUrl } from './hosting';

  let { family, onchoose }: { family: string; onchoose: () => void } = $props();

  let obstacle: 'no-server' | 'no-network' | null = $state(null);

  function choose(): void {
    if (hasServer) onchoose();
    else if (!liveServerUrl) obstacle = 'no-server';
    // The browser's error page would leave an installed app with no way back.
    else if (!navigator.onLine) obstacle = 'no-network';
    else location.assign(`${liveServerUrl}#/friends/${family}`);
  }

  // Someone who comes from a static site has tapped this button already.
  onMount(() => {
    if (!hasServer || route.parts.join('/') !== `friends/${family}`) return;
    history.replaceState(null, '', '#/');
    onchoose();
  });
</script>

<button class="button" onclick={choose}>{t('play.friends')}</button>

{#if obstacle}
  <Dialog title={t('play.friends')} onclose={() => (obstacle = null)}>
    <p>{t(`live-play.${obstacle}`)}</p>
    {#if obstacle === 'no-server'}<p class="note">{t('live-play.how')}</p>{/if}
    {#snippet actions()}
      <button class="button primary" data-first onclick={() => (obstacle = null)}>{t('ok')}</button>
    {/snippet}
  </Dialog>
{/if}
