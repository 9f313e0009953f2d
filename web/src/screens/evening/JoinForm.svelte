<!-- Joining by name. Someone whose name is on the list already is asked whether that is he. -->
<script lang="ts">
  import { BackendError } from '../../engine/error';
  import { settings } from '../../store/settings.svelte';
  import { t } from '../../ui/words';
  import { attempt } from '../../ui/attempt.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import NameField from '../../ui/NameField.svelte';
  import type { Evening } from './evening.svelte';

  let { evening }: { evening: Evening } = $props();

  let namesake: { guest: number; name: string } | null = $state.raw(null);
  const onclose = (): void => void (namesake = null);

  const join = (isAnother: boolean): Promise<boolean> =>
    attempt(async () => {
      try {
        await evening.send({ type: 'join', name: settings.name.trim(), namesake: isAnother });
      } catch (error) {
        if (!(error instanceof BackendError && error.code === 'name-taken')) throw error;
        namesake = { guest: Number(error.args['guest']), name: String(error.args['name']) };
      }
    });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void join(false);
  }
</script>

<form class="stack" onsubmit={submit}>
  <NameField />
  <button class="button primary">{t('evening-join')}</button>
</form>

{#if namesake}
  {const { guest, name } = $derived(namesake)}
  <Dialog title={t('evening-namesake')} {onclose}>
    <p>{t('evening-namesake.note', { name })}</p>
    {#snippet actions()}
      <button class="button" onclick={() => join(true)}>{t('evening-namesake.no')}</button>
      <button class="button primary" onclick={() => evening.ask({ type: 'claim', guest }).then(onclose)}>
        {t('evening-namesake.yes')}
      </button>
    {/snippet}
  </Dialog>
{/if}
