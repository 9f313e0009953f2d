<script lang="ts">
  import { untrack } from 'svelte';
  import { eveningInvitation } from '../../../hosts/server/evening';
  import { t } from '../../../ui/words';
  import InvitationCard from '../../../ui/InvitationCard.svelte';

  let { id }: { id: string } = $props();
</script>

<InvitationCard
  load={() => untrack(() => eveningInvitation(id))}
  note={t('evening-invite.note')}
  label={t('evening-invite.link')}
/>
