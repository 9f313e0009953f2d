<script lang="ts">
  import { t } from '../i18n';
  import InvitationCard from '../ui/InvitationCard.svelte';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();
</script>

<InvitationCard load={() => session.company.invitation()} note={t('invite.note')} label={t('invite.link')} />
