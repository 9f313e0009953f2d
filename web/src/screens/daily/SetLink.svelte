<!-- A set that has been begun: on to its next hand, or to its result. -->
<script lang="ts">
  import type { DealsEntry } from '../../engine/types';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import { HANDS } from './sets';

  let { set, title }: { set: DealsEntry; title: string } = $props();
  const isFinished = $derived(set.finished_hands === HANDS);
</script>

<a class={['button', { primary: !isFinished }]} href="#/deals/{set.id}">
  {#if isFinished}<Icon name="check" />{/if}
  <Text text="{title}: {isFinished ? t('next.result') : t('daily-hand', { hand: set.finished_hands + 1 })}" />
</a>
