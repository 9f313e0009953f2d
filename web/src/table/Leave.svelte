<!-- Giving up the seat and deleting the match. Neither can be undone, so each asks first. -->
<script lang="ts">
  import { forget } from '../device/matches';
  import { t } from '../i18n';
  import { go } from '../router.svelte';
  import { attempt } from '../ui/attempt.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();
  let asking: 'leave' | 'delete' | null = $state(null);

  async function confirm(): Promise<void> {
    if (!(await attempt(() => (asking === 'leave' ? session.company.leave() : session.table.delete()))))
      return;
    forget(session.id);
    go('');
  }
</script>

{#if session.hasCompany}
  <button class="button danger" onclick={() => (asking = 'leave')}><Icon name="leave" />{t('leave')}</button>
{/if}
{#if session.isHost}
  <button class="button danger" onclick={() => (asking = 'delete')}><Icon name="bin" />{t('delete')}</button>
{/if}

{#if asking}
  <Dialog title={t(asking)} onclose={() => (asking = null)}>
    <p>{t(`${asking}.warning`)}</p>
    {#snippet actions()}
      <button class="button" data-first onclick={() => (asking = null)}>{t('cancel')}</button>
      <button class="button danger" onclick={confirm}>{t(`${asking}.confirm`)}</button>
    {/snippet}
  </Dialog>
{/if}
