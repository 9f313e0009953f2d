<!-- What is rarely wanted, kept out of the way. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- A browser can point out a wrong field only where it shows. -->
<details oninvalidcapture={({ currentTarget }) => (currentTarget.open = true)}>
  <summary>{label}</summary>
  <div class="stack">{@render children()}</div>
</details>
