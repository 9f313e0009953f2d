<script lang="ts">
  import type { Room } from '../../engine/types';
  import { serverBackend } from '../../hosts';
  import { linkTo } from '../../hosts/address';
  import type { People } from '../../board/people';
  import { t } from '../../ui/words';
  import { houseRulesText } from '../rules/house-rules';
  import RulesText from '../rules/RulesText.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import CopyLink from '../../ui/CopyLink.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { download } from '../../ui/download';
  import Icon, { type IconName } from '../../ui/Icon.svelte';
  import SettingsDialog from '../../ui/SettingsDialog.svelte';
  import Invitation from './Invitation.svelte';
  import Leave from './Leave.svelte';
  import OtherSeats from './OtherSeats.svelte';
  import Seats from './Seats.svelte';
  import type { Session } from './session.svelte';
  import TableSettings from './TableSettings.svelte';

  let {
    session,
    room,
    people,
    onclose,
  }: { session: Session; room: Room; people: People; onclose: () => void } = $props();

  type Section = 'rules' | 'settings' | 'players' | 'table-settings' | 'personal-link';
  let section: Section | null = $state(null);

  /** People come to an evening's tables through the evening. */
  const isOwnTable = $derived(session.table.invitation && !room.evening);

  const downloadRecord = (): Promise<boolean> =>
    attempt(async () =>
      download(`${room.setup.game}.toml`, 'application/toml', await session.table.record()),
    );
</script>

{#snippet opener(id: Section, icon: IconName)}
  <button class="button" onclick={() => (section = id)}><Icon name={icon} />{t(id)}</button>
{/snippet}

{#if !section}
  <Dialog title={t(`game-${room.setup.game}`)} {onclose}>
    <p class="note">{houseRulesText(room.setup)} {room.practice ? t('practice') : ''}</p>
    <div class="items">
      {@render opener('rules', 'book')}
      {@render opener('settings', 'sliders')}
      {@render opener(room.pass_and_play ? 'table-settings' : 'players', 'friends')}
      {#if room.you && isOwnTable}{@render opener('personal-link', 'link')}{/if}
      <OtherSeats {session} {people} onchosen={onclose} />
      {#if session.match.sheet.length}
        <button class="button" onclick={downloadRecord}>
          <Icon name="download" />{t('download-record')}
        </button>
      {/if}
      {#if room.evening}
        <a class="button" href="#/e/{room.evening.id}"><Icon name="back" />{t('evening')}</a>
      {:else}
        <a class="button" href="#/"><Icon name="home" />{t(session.isPlayer ? 'put-aside' : 'home')}</a>
        {#if session.isPlayer}<Leave {session} />{/if}
      {/if}
    </div>
  </Dialog>
{:else if section === 'settings'}
  <SettingsDialog {onclose} />
{:else}
  <Dialog title={t(section)} {onclose}>
    {#if section === 'rules'}
      {#if room.setup.hands}<p><b>{t('sheet.hands', { hands: room.setup.hands })}</b></p>{/if}
      <RulesText rules={room.setup} level={3} />
    {:else if section === 'table-settings'}
      <TableSettings {session} {room} />
    {:else if section === 'players'}
      <Seats {session} {room} {people} />
      {#if !room.evening}<TableSettings {session} {room} />{/if}
      {#if isOwnTable}
        <h3>{t('invite')}</h3>
        <Invitation {session} />
      {/if}
    {:else}
      <p>{t('personal-link.note')}</p>
      {#await serverBackend.catalogue().catch(() => null) then known}
        <CopyLink
          url={linkTo(`t/${session.id}/seat/${session.token}`, known?.base_url)}
          label={t('personal-link')}
        />
        {#if known && !known.base_url}<p class="note">{t('personal-link.loopback')}</p>{/if}
      {/await}
    {/if}
  </Dialog>
{/if}

<style>
  .items {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.45rem;
  }
  .items > :global(.button) {
    justify-content: start;
    border-color: var(--line);
  }
</style>
