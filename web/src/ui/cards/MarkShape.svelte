<!-- A sign of strength, from -50 to 50. None looks like a rank or a suit. -->
<script lang="ts">
  import { type Mark, ROSE } from './shapes';

  let { mark }: { mark: Mark } = $props();
</script>

{#if mark === 'top'}
  <circle r="50" fill="#a8650a" />
  <path d={ROSE} transform="scale(.72)" fill="#fff8e1" />
{:else if mark === 'high'}
  <path d="M-36 0 0-30 36 0M-36 34 0 4 36 34" fill="none" stroke="#a8650a" stroke-width="16" />
{:else}
  <circle r="50" fill="#14707a" />
  <path d="M10-38-24 7h20l-6 31L24-7H4z" fill="#fff" />
{/if}
