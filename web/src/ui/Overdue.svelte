<!-- Says that an answer is overdue. A dialog has its own, because it hides the page from a screen reader. -->
<script lang="ts" module>
  const mounted: string[] = $state([]);
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from './words';
  import { requests } from './attempt.svelte';

  const id = $props.id();

  onMount(() => {
    mounted.push(id);
    return () => mounted.splice(mounted.indexOf(id), 1);
  });
</script>

<div aria-live="polite">
  {#if requests.slow && mounted.at(-1) === id}<p>{t('overdue')}</p>{/if}
</div>

<style>
  p {
    padding: 0.3rem 0.8rem;
    border-block: 2px solid var(--alert);
    background: var(--panel);
    font-size: 0.92rem;
    text-align: center;
  }
</style>
