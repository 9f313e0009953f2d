<!-- The ways to play with other people. One that cannot work here is left out, or says what it lacks. -->
<script lang="ts">
  import { online } from 'svelte/reactivity/window';
  import type { Family } from '../../engine/games';
  import { canRunEngine } from '../../hosts/device/support';
  import { hasServer, liveServerUrl } from '../../hosts/hosting';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon, { type IconName } from '../../ui/Icon.svelte';
  import { t } from '../../ui/words';

  let { family, ononline, onclose }: { family: Family; ononline: () => void; onclose: () => void } = $props();
</script>

{#snippet line(way: string, icon: IconName, note = 'note')}
  <Icon name={icon} />
  <span><b>{t(`together-${way}`)}</b> <span class="note">{t(`together-${way}.${note}`)}</span></span>
{/snippet}

<Dialog title={t('play.together')} {onclose}>
  <div class="ways stack">
    {#if canRunEngine}<a class="button" href="#/pass/{family}">{@render line('device', 'phone')}</a>{/if}
    {#if hasServer}
      <button class="button" onclick={ononline}>{@render line('online', 'link')}</button>
    {:else if liveServerUrl && online.current}
      <a class="button" href="{liveServerUrl}#/friends/{family}">{@render line('online', 'link')}</a>
    {/if}
    {#if canRunEngine}<a class="button" href="#/challenges">{@render line('challenge', 'calendar')}</a>{/if}
    {#if canRunEngine || hasServer}<a class="button" href="#/cards">{@render line('cards', 'trick')}</a>{/if}
    {#if canRunEngine || hasServer}<a class="button" href="#/evenings">
        {@render line('evening', 'friends')}
      </a>{/if}
    <!-- With no connection, the browser's error page would leave an installed app with no way back. -->
    {#if !hasServer && !(liveServerUrl && online.current)}
      <p>{@render line('online', 'link', liveServerUrl ? 'no-network' : 'no-server')}</p>
    {/if}
  </div>
</Dialog>

<style>
  .ways {
    --gap: 0.45rem;
  }
  .ways > * {
    display: flex;
    align-items: center;
    justify-content: start;
    gap: 0.7rem;
    padding: 0.45rem 0.7rem;
    text-align: start;
  }
  .note {
    display: block;
    font-weight: 400;
    line-height: 1.2;
  }
</style>
