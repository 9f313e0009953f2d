<!-- The foot of the first screen: whether the app works offline, and an offer to install it. -->
<script lang="ts">
  import { t } from '../ui/words';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { acceptInstallOffer, hasInstallOffer, installsByHand } from './install.svelte';
  import { canWorkOffline, isReadyOffline, takeUpdate } from './offline.svelte';

  let explains = $state(false);

  // A new version starts on the first screen, but not under someone who is using a dialog.
  $effect(() => {
    function update(): void {
      if (!document.querySelector('dialog')) takeUpdate();
    }
    update();
    const timer = setInterval(update, 2000);
    return () => clearInterval(timer);
  });
</script>

{#if canWorkOffline}
  <div class="row">
    <span role="status">
      {#if isReadyOffline()}<Icon name="check" />{t('offline-ready')}{/if}
    </span>
    {#if installsByHand || hasInstallOffer()}
      <button
        class="button quiet"
        onclick={() => (installsByHand ? (explains = true) : acceptInstallOffer())}
      >
        <Icon name="download" />{t('install')}
      </button>
    {/if}
  </div>
{/if}

{#if explains}
  <Dialog title={t('install')} onclose={() => (explains = false)}>
    <ol class="stack">
      <li>{t('install.ios-share')}</li>
      <li>{t('install.ios-add')}</li>
      <li>{t('install.ios-open')}</li>
    </ol>
    <p class="note">{t('install.ios-note')}</p>
  </Dialog>
{/if}

<style>
  div {
    grid-column: 1 / -1;
    justify-content: center;
    gap: 0 1rem;
    min-height: 2.75rem;
    color: var(--muted);
    font-size: 0.92rem;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .button {
    color: var(--accent);
  }
  ol {
    --gap: 0.5rem;
    padding-left: 1.4rem;
  }
</style>
