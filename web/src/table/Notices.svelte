<!-- What stands in the way of play, and what the viewer can do about it. -->
<script lang="ts">
  import type { Room } from '../api/types';
  import type { People } from '../board/people';
  import { t } from '../i18n';
  import { attempt } from '../ui/attempt.svelte';
  import type { Session } from './session.svelte';

  let { session, room, people }: { session: Session; room: Room; people: People } = $props();

  const inPlay = $derived(people.you && !session.match.latest?.winners);
  const awaited = $derived(room.seats.filter(({ seat, can_stand_in }) => can_stand_in && seat !== room.you));
</script>

{#if !session.connected}
  <p class="panel offline">{t('reconnecting')}</p>
{:else if inPlay && people.you && people.info(people.you).stand_in}
  <p class="panel">
    {t('stand-in.yours')}
    <button class="button primary" onclick={() => attempt(() => session.company.reclaim())}>
      {t('stand-in.reclaim')}
    </button>
  </p>
{:else if inPlay}
  {#each awaited as { seat, connected } (seat)}
    <p class="panel">
      <span>{t(connected ? 'stand-in.idle' : 'stand-in.away', { name: people.name(seat) })}</span>
      <button class="button primary" onclick={() => attempt(() => session.company.callStandIn(seat))}>
        {t('stand-in')}
      </button>
    </p>
  {/each}
{/if}

{#if session.chat.overheard && session.chat.unread}
  <!-- Hidden from screen readers, which have been told already. -->
  <p class="panel said" aria-hidden="true">
    <span class="lines">
      <b><bdi>{people.name(session.chat.overheard.seat)}</bdi></b> <bdi>{session.chat.overheard.text}</bdi>
    </span>
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    max-width: 100%;
    padding: 0.4rem 0.7rem;
    border: 2px solid var(--alert);
    box-shadow: var(--shadow);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .lines {
    max-height: 3.6em;
    overflow: hidden;
  }
  .said {
    border-color: var(--accent);
  }
  .offline {
    background: #9c3a2a;
    color: #fff;
    font-weight: 650;
  }
  button {
    flex: none;
  }
</style>
