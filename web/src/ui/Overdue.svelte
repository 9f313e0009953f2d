<!-- Says that an answer is overdue. A dialog has its own, because it hides the page from a screen reader. -->
<script lang="ts" module>
  const mounted: string[] = $state([]);
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../i18n';
  import { requests } from './attempt.svelte';

  const id = $props.id();

  onMount(() => {
    mounted.push(id);
    return () => mounted.splice(mounted.indexOf(id), 1);
  });
</script>

<div aria-live="polite">
  {#if requests.slow && mounted.at(-1) === id}<p class="panel">{t('overdue')}</p>{/if}
</div>

<style>
  p {
    position: fixed;
    z-index: 10;
    inset: calc(env(safe-area-inset-top) + 3.2rem) 0.5rem auto;
    width: fit-content;
    margin-inline: auto;
    padding: 0.4rem 0.8rem;
    border: 2px solid var(--alert);
    box-shadow: var(--shadow);
    pointer-events: none;
  }
</style>
