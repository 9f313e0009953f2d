<script lang="ts">
  import { t } from './words';
  import Icon from './Icon.svelte';
  import SettingsDialog from './SettingsDialog.svelte';

  let open = $state(false);
</script>

<button class="button quiet" aria-label={t('settings')} onclick={() => (open = true)}>
  <Icon name="sliders" />
</button>
{#if open}<SettingsDialog onclose={() => (open = false)} />{/if}
