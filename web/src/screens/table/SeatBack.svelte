<!-- For a visitor who already has a seat, in a browser that he is not using. -->
<script lang="ts">
  import type { Room } from '../../engine/types';
  import { t } from '../../ui/words';
  import { nameOf, personIn } from './person';
  import type { Session } from './session.svelte';

  let { session, room }: { session: Session; room: Room } = $props();
  const taken = $derived(room.seats.filter((info) => personIn(info) !== null));
</script>

{#if taken.length}
  <details>
    <summary>{t('my-seat')}</summary>
    <div class="stack">
      <p class="note">{t('my-seat.note')}</p>
      {#each taken as info (info.seat + personIn(info))}
        <button class="button" onclick={() => session.entrance.apply(info.seat, personIn(info) ?? '')}>
          <span class="clip">{t('my-seat.claim', { name: nameOf(personIn(info), info.seat) })}</span>
        </button>
      {/each}
    </div>
  </details>
{/if}
