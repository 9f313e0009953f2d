<!-- The settings of a table at which people meet. -->
<script lang="ts">
  import type { Room, TableSettings } from '../../engine/types';
  import { serverBackend } from '../../hosts';
  import { levelsFor } from '../../store/settings.svelte';
  import { t } from '../../ui/words';
  import NotifyToggle from '../turns/NotifyToggle.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import type { Session } from './session.svelte';

  let { session, room }: { session: Session; room: Room } = $props();

  let isListingOffered = $state(false);
  serverBackend.catalogue().then(
    ({ listing }) => (isListingOffered = listing),
    () => undefined,
  );

  const configure = (changed: TableSettings): Promise<boolean> =>
    attempt(() => session.table.ask({ type: 'configure', settings: changed }));

  /** Listing alone would start too, but not with the level of bot that the host has chosen. */
  function openToAnyone(): void {
    const { table } = session;
    void attempt(async () => {
      await table.ask({ type: 'start', level: levelsFor(room.setup.game).opponents });
      await table.ask({ type: 'configure', settings: { listed: true } });
    });
  }
</script>

{#if session.isHost}
  <Toggle label={t('approval')} checked={room.approval} onchange={(approval) => configure({ approval })} />
  <Toggle
    label={t('unhurried')}
    checked={room.unhurried}
    onchange={(unhurried) => configure({ unhurried })}
  />
  {#if room.started}
    <Toggle label={t('chat.allow')} checked={room.chat} onchange={(chat) => configure({ chat })} />
    {#if isListingOffered || room.listed}
      <Toggle label={t('listed.toggle')} checked={room.listed} onchange={(listed) => configure({ listed })} />
    {/if}
  {/if}
{:else}
  {#if room.unhurried}<p class="note">{t('unhurried')}</p>{/if}
  {#if room.listed}<p class="note">{t('listed.on')}</p>{/if}
{/if}
{#if room.you}<NotifyToggle />{/if}
{#if session.isHost && !room.started && isListingOffered}
  <div class="stack">
    <button class="button" onclick={openToAnyone}>{t('listed')}</button>
    <p class="note">{t('listed.note')}</p>
  </div>
{/if}

<style>
  div {
    --gap: 0.3rem;
  }
</style>
