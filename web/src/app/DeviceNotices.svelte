<!-- What the player should know on any screen: a download that he is waiting for, and storage that fails. -->
<script lang="ts">
  import { unsaved } from '../device/unsaved';
  import { t } from '../i18n';
  import { announce } from '../ui/announcer.svelte';
  import Later from '../ui/Later.svelte';
  import { progress } from './progress.svelte';

  let isDismissed = $state(false);
  const warns = $derived(unsaved.isAnything && !isDismissed);

  $effect(() => {
    if (!unsaved.isAnything) isDismissed = false;
  });

  $effect(() => {
    if (warns) queueMicrotask(() => announce(t('not-saved')));
  });
</script>

{#if progress.expected}
  <Later>
    <label class="notice">
      {t('downloading')}
      <progress value={progress.received} max={progress.expected}></progress>
    </label>
  </Later>
{:else if warns}
  <aside class="notice">
    <p>{t('not-saved')}</p>
    <button class="button" onclick={() => (isDismissed = true)}>{t('ok')}</button>
  </aside>
{/if}

<style>
  .notice {
    position: fixed;
    z-index: 20;
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.75rem;
    padding: max(0.5rem, env(safe-area-inset-top)) 0.75rem 0.5rem;
    background: var(--panel);
    box-shadow: var(--shadow);
    font-size: 0.92rem;
    line-height: 1.25;
  }
  progress {
    flex: 0 1 12rem;
    min-width: 0;
    accent-color: var(--accent);
  }
  .button {
    flex: none;
  }
</style>
