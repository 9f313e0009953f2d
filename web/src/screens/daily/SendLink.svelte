<!-- The link that challenges a friend, or that answers his challenge. -->
<script lang="ts">
  import { addressOf } from '../../hosts/address';
  import { callEngine } from '../../hosts/device/engine';
  import { settings } from '../../store/settings.svelte';
  import { t } from '../../ui/words';
  import { attempt } from '../../ui/attempt.svelte';
  import CopyLink from '../../ui/CopyLink.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { rescueFocus } from '../../ui/focus';
  import NameField from '../../ui/NameField.svelte';
  import LargeCode from './LargeCode.svelte';
  import { playsOf } from './sets';

  let { id, answering, onclose }: { id: string; answering: string | null; onclose: () => void } = $props();

  let url = $state('');
  let isProjected = $state(false);
  const kind = $derived(answering ? 'challenge-answer' : 'challenge');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void attempt(async () => {
      const link = await callEngine('writeLink', { plays: playsOf(id), name: settings.name, answering });
      url = await addressOf(`challenge/${link}`);
    });
  }
</script>

<Dialog title={t(kind)} {onclose}>
  <p>{t(`${kind}.note`)}</p>
  {#if url}
    <div class="stack" {@attach (parts) => rescueFocus(parts.querySelector('button'))}>
      <CopyLink {url} label={t('challenge.link')} />
      <button class="button" onclick={() => (isProjected = true)}>{t('challenge.show-code')}</button>
    </div>
  {:else}
    <form class="stack" {onsubmit}>
      <NameField />
      <button class="button primary">{t('challenge.make')}</button>
    </form>
  {/if}
</Dialog>
{#if isProjected}<LargeCode {url} title={t(kind)} onclose={() => (isProjected = false)} />{/if}
