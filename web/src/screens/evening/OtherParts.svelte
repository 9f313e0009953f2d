<!-- A device has a second part in an evening after an import, or after opening the organiser's link. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { EveningBrief } from '../../hosts/evening-host';
  import { serverEvening } from '../../hosts/server/evening';
  import { t } from '../../ui/words';
  import type { Evening } from './evening.svelte';
  import { hasPart, tokensAt, useToken } from './stored';

  let { evening, brief }: { evening: Evening; brief: EveningBrief } = $props();

  let parts: { token: string; name: string }[] = $state([]);

  onMount(async () => {
    for (const token of tokensAt(evening.id).filter((each) => each !== evening.token)) {
      const seen = await serverEvening(evening.id, token)
        .brief()
        .catch(() => null);
      if (!seen || !hasPart(seen)) continue;
      if (!hasPart(brief)) return void useToken(evening.id, token);
      parts.push({ token, name: seen.organiser || !seen.you ? '' : (seen.names[seen.you.guest] ?? '') });
    }
  });
</script>

{#each parts as { token, name } (token)}
  <button class="button" onclick={() => useToken(evening.id, token)}>
    {name ? t('continue-as', { name }) : t('evening-link.take')}
  </button>
{/each}
