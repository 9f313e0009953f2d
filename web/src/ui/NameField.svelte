<script lang="ts">
  import { change, settings } from '../device/settings.svelte';
  import { t } from '../i18n';
</script>

<label class="field">
  {t('your-name')}
  <input
    data-first
    required
    pattern=".*\S.*"
    autocomplete="nickname"
    value={settings.name}
    oninput={(event) => change({ name: event.currentTarget.value })}
  />
</label>
