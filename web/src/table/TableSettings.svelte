<script lang="ts">
  import type { Room } from '../api/types';
  import { t } from '../i18n';
  import { attempt } from '../ui/attempt.svelte';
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
  {#if session.table.company && !room.practice}
    <Toggle
      label={t('approval')}
      checked={room.approval}
      onchange={(approval) => attempt(() => session.company.configure({ approval }))}
    />
  {/if}
{:else}
  <p class="note">{t(room.hints ? 'allow-hints.on' : 'allow-hints.off')}</p>
{/if}
