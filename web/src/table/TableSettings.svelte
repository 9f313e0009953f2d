<script lang="ts">
  import type { Room } from '../api/types';
  import { loadCode } from '../app/pages';
  import { t } from '../i18n';
  import { attempt } from '../ui/attempt.svelte';
  import Awaited from '../ui/Awaited.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import type { Session } from './session.svelte';

  let { session, room }: { session: Session; room: Room } = $props();
</script>

{#if session.isHost}
  <Toggle
    label={t('allow-hints')}
    checked={room.hints}
    onchange={(hints) => attempt(() => session.table.allowHints(hints))}
  />
{:else}
  <p class="note">{t(room.hints ? 'allow-hints.on' : 'allow-hints.off')}</p>
{/if}
{#if session.table.company && !room.practice}
  <Awaited load={() => loadCode(() => import('./CompanySettings.svelte'))}>
    {#snippet children({ default: CompanySettings })}<CompanySettings {session} {room} />{/snippet}
  </Awaited>
{/if}
