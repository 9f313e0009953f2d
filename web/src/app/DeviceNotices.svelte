<!-- What the player should know on any screen: an answer or a download that he is waiting for, storage that
  fails, and his card evening. -->
<script lang="ts">
  import { progress } from '../hosts/device/progress.svelte';
  import { attendedEvenings } from '../screens/evening/attending';
  import { unsaved } from '../store/unsaved';
  import { t } from '../ui/words';
  import { announce } from '../ui/announcer.svelte';
  import Later from '../ui/Later.svelte';
  import Overdue from '../ui/Overdue.svelte';
  import { PAGES } from './pages';

  let height = $state(0);
  let isDismissed = $state(false);
  const warns = $derived(unsaved.isAnything && !isDismissed);

  $effect(() => document.documentElement.style.setProperty('--notices', `${height}px`));

  $effect(() => {
    if (!unsaved.isAnything) isDismissed = false;
  });

  $effect(() => {
    if (warns) queueMicrotask(() => announce(t('not-saved')));
  });
</script>

<!-- They take room of their own, which a table gives up, so that they cover nothing. -->
<div bind:offsetHeight={height}>
  <Overdue />
  {#each attendedEvenings() as id (id)}
    {#await PAGES.eveningNotices().catch(() => null) then code}
      {#if code}<code.default {id} />{/if}
    {/await}
  {/each}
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
</div>

<style>
  div {
    position: sticky;
    z-index: 20;
    top: 0;
  }
  .notice {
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
