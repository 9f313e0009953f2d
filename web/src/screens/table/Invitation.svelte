<script lang="ts">
  import { linkTo } from '../../hosts/address';
  import { t } from '../../ui/words';
  import InvitationCard from '../../ui/InvitationCard.svelte';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();
  const { invitation } = $derived(session.table);
</script>

{#if invitation}<InvitationCard
    load={invitation}
    note={t('invite.note')}
    label={t('invite.link')}
    local={linkTo(`t/${session.id}`)}
  />{/if}
