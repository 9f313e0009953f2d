<!-- The link that challenges a friend, or that answers his challenge. -->
<script lang="ts">
  import { addressOf } from '../app/address';
  import { settings } from '../device/settings.svelte';
  import { t } from '../i18n';
  import { attempt } from '../ui/attempt.svelte';
  import CopyLink from '../ui/CopyLink.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { rescueFocus } from '../ui/focus';
  import NameField from '../ui/NameField.svelte';
  import { ask } from './calls';
  import { playOf } from './sets';

  let { id, answering, onclose }: { id: string; answering: string | null; onclose: () => void } = $props();

  let url = $state('');
  const kind = $derived(answering ? 'challenge-answer' : 'challenge');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void attempt(async () => {
      const link = await ask('writeLink', { play: playOf(id), name: settings.name, answering });
      url = await addressOf(`challenge/${link}`);
    });
  }
</script>

<Dialog title={t(kind)} {onclose}>
  <p>{t(`${kind}.note`)}</p>
  {#if url}
    <div class="stack" {@attach (parts) => rescueFocus(parts.querySelector('button'))}>
      <CopyLink {url} label={t('challenge.link')} />
    </div>
  {:else}
    <form class="stack" {onsubmit}>
      <NameField />
      <button class="button primary">{t('challenge.make')}</button>
    </form>
  {/if}
</Dialog>
