<!-- Part of a screen that shows `children` once `load` has answered. It says when it waits, and why it failed. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { t } from './words';
  import { errorText } from './words/errors';
  import Text from './words/Text.svelte';
  import Later from './Later.svelte';

  let { load, children }: { load: () => Promise<Value>; children: Snippet<[Value]> } = $props();
  let answer = $derived(load());
</script>

{#await answer}
  <Later><p role="status">{t('awaiting')}</p></Later>
{:then value}
  {@render children(value)}
{:catch error}
  <p role="alert"><Text text={errorText(error)} /></p>
  <button type="button" class="button" onclick={() => (answer = load())}>{t('try-again')}</button>
{/await}
