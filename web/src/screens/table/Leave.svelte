<!-- Giving up the seat and deleting the match. Neither can be undone, so each asks first. -->
<script lang="ts">
  import { forgetMatch, giveUpSeat } from '../../store/matches';
  import { t } from '../../ui/words';
  import { go } from '../../ui/router.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();
  let asking: 'leave' | 'delete' | null = $state(null);

  function confirm(): Promise<boolean> {
    const { id, table, token } = session;
    return attempt(async () => {
      if (asking === 'leave') await table.ask({ type: 'leave' }).then(() => giveUpSeat(id, token ?? ''));
      else await table.delete().then(() => forgetMatch(id));
      go('');
    });
  }
</script>

{#if session.hasOtherPeople}
  <button class="button danger" onclick={() => (asking = 'leave')}><Icon name="leave" />{t('leave')}</button>
{/if}
{#if session.isHost}
  <button class="button danger" onclick={() => (asking = 'delete')}><Icon name="bin" />{t('delete')}</button>
{/if}

{#if asking}
  <Confirmation
    title={t(asking)}
    warning={t(session.hasOtherPeople ? `${asking}.warning` : 'delete.alone')}
    action={t(`${asking}.confirm`)}
    onconfirm={confirm}
    onclose={() => (asking = null)}
  />
{/if}
