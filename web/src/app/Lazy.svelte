<!-- One of `PAGES`, once its code has arrived. -->
<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import Loading from '../ui/Loading.svelte';
  import { loadCode } from './pages';

  let { page, props }: { page: () => Promise<{ default: Component<Props> }>; props: NoInfer<Props> } =
    $props();
</script>

<Loading until={loadCode(page)}>
  {#snippet children({ default: Page })}<Page {...props} />{/snippet}
</Loading>
