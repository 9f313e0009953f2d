<script lang="ts">
  import type { Rules } from '../../engine/types';
  import { rulebookOf } from '../../hosts/rulebook';
  import { t } from '../../ui/words';
  import Awaited from '../../ui/Awaited.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Ranking from './Ranking.svelte';

  let { rules }: { rules: Rules } = $props();
  let isOpen = $state(false);
</script>

<button class="button" onclick={() => (isOpen = true)}><Icon name="ladder" />{t('ladder')}</button>
{#if isOpen}
  <Dialog title={t('ladder')} onclose={() => (isOpen = false)}>
    <Awaited load={() => rulebookOf(rules)}>
      {#snippet children({ setup })}<div class="large"><Ranking {setup} /></div>{/snippet}
    </Awaited>
  </Dialog>
{/if}

<style>
  .large {
    display: contents;
    --card-width: min(18.5vw, 6.5rem);
  }
</style>
