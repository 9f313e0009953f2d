<script lang="ts">
  import type { Room } from '../../engine/types';
  import { t } from '../../ui/words';
  import { attempt } from '../../ui/attempt.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import GuestSettings from './GuestSettings.svelte';
  import type { Session } from './session.svelte';

  let { session, room }: { session: Session; room: Room } = $props();
</script>

{#if session.isHost}
  <Toggle
    label={t('allow-hints')}
    checked={room.hints}
    onchange={(hints) => attempt(() => session.table.ask({ type: 'configure', settings: { hints } }))}
  />
{:else}
  <p class="note">{t(room.hints ? 'allow-hints.on' : 'allow-hints.off')}</p>
{/if}
{#if room.pass_and_play}
  <Toggle
    label={t('allow-take-back')}
    checked={room.can_take_back}
    onchange={(take_back) => attempt(() => session.table.ask({ type: 'configure', settings: { take_back } }))}
  />
{:else if session.table.invitation && !room.practice}
  <GuestSettings {session} {room} />
{/if}
