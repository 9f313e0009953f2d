<script lang="ts">
  import { t } from '../../../ui/words';
  import { redirect } from '../../../ui/router.svelte';
  import { attempt } from '../../../ui/attempt.svelte';
  import Confirmation from '../../../ui/Confirmation.svelte';
  import type { Evening } from '../evening.svelte';
  import { forgetEvening } from '../stored';

  let { evening }: { evening: Evening } = $props();
  let isAsking = $state(false);

  const deleteEvening = (): Promise<boolean> =>
    attempt(async () => {
      const { id, host } = evening;
      await host.delete();
      await forgetEvening(id);
      redirect('evenings');
    });
</script>

<button class="button danger" onclick={() => (isAsking = true)}>{t('evening-delete')}</button>
{#if isAsking}
  <Confirmation
    title={t('evening-delete')}
    warning={t('evening-delete.warning')}
    action={t('delete.confirm')}
    onconfirm={deleteEvening}
    onclose={() => (isAsking = false)}
  />
{/if}
