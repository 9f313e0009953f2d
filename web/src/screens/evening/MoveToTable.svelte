<!-- Takes the guest to each new table by itself, but only once, so that he can come back for the standings.
  The organiser's device is never moved, since the room may be looking at it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { pause } from '../../hosts/server/requests';
  import { item } from '../../store/items';
  import { go } from '../../ui/router.svelte';
  import type { Evening } from './evening.svelte';

  let { evening }: { evening: Evening } = $props();

  const RETRY_MS = 1_000;
  const table = $derived(evening.brief?.organiser ? null : evening.dueAt?.id);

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
    if (!table || untrack(() => item('moved_to', evening.id)) === table) return;
    const left = new AbortController();
    void move(table, left.signal);
    return () => left.abort();
  });
</script>
