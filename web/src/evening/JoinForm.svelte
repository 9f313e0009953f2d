<script lang="ts">
  import { settings } from '../device/settings.svelte';
  import { t } from '../i18n';
  import NameField from '../ui/NameField.svelte';
  import type { Evening } from './evening.svelte';

  let { evening }: { evening: Evening } = $props();

  function join(event: SubmitEvent): void {
    event.preventDefault();
    void evening.ask({ type: 'join', name: settings.name.trim() });
  }
</script>

<form class="stack" onsubmit={join}>
  <NameField />
  <button class="button primary">{t('evening-join')}</button>
</form>
