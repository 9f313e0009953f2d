<script lang="ts" module>
  /** The table checks a name itself. These only spare the player a refusal. */
  export const NAME_LIMITS = {
    required: true,
    maxlength: 40,
    pattern: String.raw`.*[\p{L}\p{N}\p{P}\p{S}].*`,
  };
</script>

<script lang="ts">
  import { change, settings } from '../store/settings.svelte';
  import { t } from './words';
</script>

<label class="field">
  {t('your-name')}
  <input
    data-first
    {...NAME_LIMITS}
    autocomplete="nickname"
    value={settings.name}
    oninput={(event) => change({ name: event.currentTarget.value })}
  />
</label>
