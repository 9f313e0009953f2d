<!-- Giving up the seat and deleting the match. Neither can be undone, so each asks first. -->
<script lang="ts">
  import { forgetMatch, giveUpSeat } from '../../store/matches';
  import { t } from '../../ui/words';
  import { go } from '../../ui/router.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import Dialog from '../../ui/Dialog.svelte';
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
  <Dialog title={t(asking)} onclose={() => (asking = null)}>
    <p>{t(session.hasOtherPeople ? `${asking}.warning` : 'delete.alone')}</p>
    {#snippet actions()}
      <button class="button" data-first onclick={() => (asking = null)}>{t('cancel')}</button>
      <button class="button danger" onclick={confirm}>{t(`${asking}.confirm`)}</button>
    {/snippet}
  </Dialog>
{/if}
