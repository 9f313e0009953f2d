<script lang="ts">
  import type { Room } from '../../engine/types';
  import type { People } from '../../board/people';
  import { levelsFor } from '../../store/settings.svelte';
  import { t } from '../../ui/words';
  import { houseRulesText } from '../rules/house-rules';
  import ForNewcomers from '../rules/ForNewcomers.svelte';
  import RulesButton from '../rules/RulesButton.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Page from '../../ui/Page.svelte';
  import { rootClass } from '../../ui/root-class';
  import Chat from './Chat.svelte';
  import Invitation from './Invitation.svelte';
  import Leave from './Leave.svelte';
  import Notices from './Notices.svelte';
  import Seats from './Seats.svelte';
  import type { Session } from './session.svelte';
  import TableSettings from './TableSettings.svelte';

  let { session, room, people }: { session: Session; room: Room; people: People } = $props();
  const free = $derived(room.seats.filter(({ kind }) => kind === 'open').length);
</script>

{#snippet invitation()}
  <section class="panel stack">
    <h2>{t('invite')}</h2>
    <Invitation {session} />
  </section>
{/snippet}

<Page title={t(`game-${room.setup.game}`)}>
  <div class="row">
    <p>{houseRulesText(room.setup)}</p>
    {#if session.isHost}<RulesButton rules={room.setup} />{/if}
  </div>
  {#if session.isHost}{@render invitation()}{:else}<ForNewcomers rules={room.setup} />{/if}
  <section class="panel stack">
    <h2>{t(room.you ? 'seats' : 'seats.choose')}</h2>
    <Seats {session} {room} {people} />
    <Fold label={t('table-settings')}><TableSettings {session} {room} /></Fold>
  </section>
  {#if room.you}
    {#if !session.isHost}{@render invitation()}{/if}
    {#if session.hasOtherPeople || session.chat.lines.length}
      <section class="panel stack">
        <h2>{t('chat')}</h2>
        <Chat {session} />
      </section>
    {/if}
    <div class="row"><Leave {session} /></div>
  {/if}
  <div class="waiting panel stack" {@attach rootClass('has-start-panel')}>
    <div role="status">
      <Notices {session} {room} {people} />
      <p>{t('seats.waiting', { free })} {room.can_start && !session.isHost ? t('seats.host-away') : ''}</p>
    </div>
    {#if room.can_start}
      <button
        class="button primary"
        onclick={() =>
          attempt(() => session.table.ask({ type: 'start', level: levelsFor(room.setup.game).opponents }))}
      >
        {t('host.start')}
      </button>
    {/if}
  </div>
</Page>

<style>
  h2 {
    font-size: 1.25rem;
  }
  /* In view however far the page is scrolled, so that the host sees his guests arrive. */
  .waiting {
    --gap: 0.4rem;
    position: sticky;
    bottom: max(0.4rem, env(safe-area-inset-bottom));
    padding: 0.6rem 0.8rem;
    box-shadow: var(--shadow);
  }
  :global(html.has-start-panel) {
    scroll-padding-bottom: 9rem;
  }
  @media (max-height: 30rem) {
    .waiting {
      position: static;
    }
  }
</style>
