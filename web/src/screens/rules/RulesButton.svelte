<!-- Opens the rules of one match, whose house rules may not be this device's. -->
<script lang="ts">
  import type { Rules } from '../../engine/types';
  import { t } from '../../ui/words';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import RulesText from './RulesText.svelte';

  let { rules }: { rules: Rules } = $props();
  let isOpen = $state(false);
</script>

<button class="button" onclick={() => (isOpen = true)}><Icon name="book" />{t('rules')}</button>
{#if isOpen}
  <Dialog title={t('rules')} onclose={() => (isOpen = false)}><RulesText {rules} level={3} /></Dialog>
{/if}
