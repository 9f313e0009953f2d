<!-- A whole page that shows `children` once what they need has arrived, and the reason if it does not. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { t } from './words';
  import { errorText } from './words/errors';
  import Text from './words/Text.svelte';
  import Later from './Later.svelte';
  import Page from './Page.svelte';

  let { until, children }: { until: Promise<Value>; children: Snippet<[Value]> } = $props();
</script>

{#await until}
  <Later><Page title={t('awaiting')} /></Later>
{:then value}
  {@render children(value)}
{:catch error}
  <Page title={t('failed')}>
    <p role="alert"><Text text={errorText(error)} /></p>
    <button class="button" onclick={() => location.reload()}>{t('try-again')}</button>
  </Page>
{/await}
