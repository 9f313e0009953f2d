<!-- A device has a second seat at a table after an import, or after opening someone's personal link. -->
<script lang="ts">
  import { backendOf } from '../../hosts';
  import type { People } from '../../board/people';
  import { item } from '../../store/items';
  import { t } from '../../ui/words';
  import type { Session } from './session.svelte';

  let { session, people, onchosen }: { session: Session; people: People; onchosen: () => void } = $props();

  const { id } = $derived(session);
</script>

{#each item('seats', id)?.slice(1) ?? [] as token (token)}
  {#await backendOf(id)
    .table(id, token)
    .room()
    .catch(() => null) then room}
    {#if room?.you}
      <button class="button" onclick={() => session.enter(token).then(onchosen)}>
        {t('continue-as', { name: people.name(room.you) })}
      </button>
    {/if}
  {/await}
{/each}
