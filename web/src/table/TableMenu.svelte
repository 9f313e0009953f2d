<script lang="ts">
  import type { Room } from '../api/types';
  import { serverBackend } from '../backend';
  import type { People } from '../board/people';
  import { t } from '../i18n';
  import { houseRulesText } from '../rules/house-rules';
  import RulesText from '../rules/RulesText.svelte';
  import { attempt } from '../ui/attempt.svelte';
  import CopyLink from '../ui/CopyLink.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { download } from '../ui/download';
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import SettingsDialog from '../ui/SettingsDialog.svelte';
  import Invitation from './Invitation.svelte';
  import Leave from './Leave.svelte';
  import Seats from './Seats.svelte';
  import type { Session } from './session.svelte';
  import TableSettings from './TableSettings.svelte';

  let {
    session,
    room,
    people,
    onclose,
  }: { session: Session; room: Room; people: People; onclose: () => void } = $props();

  type Section = 'rules' | 'settings' | 'players' | 'personal-link';
  let section: Section | null = $state(null);

  /** People come to an evening's tables through the evening. */
  const isOwnTable = $derived(session.table.company && !room.evening);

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
      {@render opener('players', 'friends')}
      {#if room.you && isOwnTable}{@render opener('personal-link', 'link')}{/if}
      {#if session.match.sheet.length}
        <button class="button" onclick={downloadRecord}>
          <Icon name="download" />{t('download-record')}
        </button>
      {/if}
      {#if room.evening}
        <a class="button" href="#/e/{room.evening.id}"><Icon name="back" />{t('evening')}</a>
      {:else}
        <a class="button" href="#/"><Icon name="home" />{t(room.you ? 'put-aside' : 'home')}</a>
        {#if room.you}<Leave {session} />{/if}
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
        {const base = $derived(known?.base_url ?? location.href)}
        <CopyLink
          url={new URL(`#/t/${session.id}/seat/${session.token}`, base).href}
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
