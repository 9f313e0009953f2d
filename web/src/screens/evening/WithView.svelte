<!-- Part of a screen that needs the whole evening, which is downloaded only while that part is there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { EveningView } from '../../hosts/evening-host';
  import { t } from '../../ui/words';
  import Later from '../../ui/Later.svelte';
  import type { Evening } from './evening.svelte';

  let { evening, children }: { evening: Evening; children: Snippet<[EveningView]> } = $props();

  $effect(() => evening.follow({ wantsView: true }));
</script>

{#if evening.view}
  {@render children(evening.view)}
{:else}
  <Later><p role="status">{t('awaiting')}</p></Later>
{/if}
