<!-- Takes the guest to each new table by itself, but only once, so that he can come back for the standings. -->
<script lang="ts">
  import { pause } from '../backend/requests';
  import { go } from '../router.svelte';
  import type { Evening } from './evening.svelte';
  import { storedEvening } from './stored';

  let { evening }: { evening: Evening } = $props();

  const RETRY_MS = 1_000;
  const table = $derived(evening.dueAt);

  async function move(to: string, left: AbortSignal): Promise<void> {
    while (!left.aborted) {
      try {
        await evening.takeSeatAt(to);
        if (!left.aborted) go(`t/${to}`);
        return;
      } catch {
        await pause(RETRY_MS);
      }
    }
  }

  $effect(() => {
    if (!table || storedEvening(evening.id).movedTo === table) return;
    const left = new AbortController();
    void move(table, left.signal);
    return () => left.abort();
  });
</script>
