<!-- The button that takes a guest to his table on phones. -->
<script lang="ts">
  import { t } from '../../ui/words';
  import { go } from '../../ui/router.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import type { Evening } from './evening.svelte';

  let { evening, table }: { evening: Evening; table: string } = $props();

  const goTo = (id: string): Promise<boolean> =>
    attempt(async (left) => {
      await evening.takeSeatAt(id);
      if (!left.aborted) go(`t/${id}`);
    });
</script>

<button class="button primary" onclick={() => goTo(table)}>{t('evening-you.go')}</button>
