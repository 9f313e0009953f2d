<!-- Everyone who has come, each a button for what the organiser can do about him. -->
<script lang="ts">
  import { t } from '../../i18n';
  import type { EveningView } from '../api';
  import type { Evening } from '../evening.svelte';
  import JoinForm from '../JoinForm.svelte';
  import { MOST_NAME_LETTERS } from '../limits';
  import GuestDialog from './GuestDialog.svelte';

  let { evening, view }: { evening: Evening; view: EveningView } = $props();

  let chosen: number | null = $state(null);
  let newName = $state('');

  function remark({ present, has_phone, partner }: EveningView['guests'][number]): string {
    if (!present) return t('evening-guests.left');
    const partnerText = partner === null ? '' : `+ ${evening.guestName(partner)}`;
    return [has_phone ? '' : t('evening-guests.no-phone'), partnerText].join(' ').trim();
  }

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = newName;
    // She may have begun the next name meanwhile.
    if ((await evening.ask({ type: 'add-guest', name })) && newName === name) newName = '';
  }
</script>

<section class="panel stack">
  <h2>{t('evening-guests')}</h2>
  {#if view.guests.length}
    <ul class="plain row">
      {#each view.guests as info, guest (guest)}
        <li>
          <button class="button" onclick={() => (chosen = guest)}>
            <bdi class="clip">{info.name}</bdi>
            {#if remark(info)}<span class="note clip">{remark(info)}</span>{/if}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <div>
    {#if !view.plan.same_cards}
      <details>
        <summary>{t('evening-guests.add')}</summary>
        <form class="stack" onsubmit={add}>
          <label class="field">
            {t('evening-guests.name')}
            <input
              required
              maxlength={MOST_NAME_LETTERS}
              autocomplete="off"
              autocapitalize="words"
              bind:value={newName}
            />
          </label>
          <button class="button">{t('evening-guests.confirm')}</button>
        </form>
      </details>
    {/if}
    {#if view.you === null}
      <details>
        <summary>{t('evening-join.organiser')}</summary>
        <JoinForm {evening} />
      </details>
    {/if}
  </div>
</section>

{#if chosen !== null}<GuestDialog {evening} {view} guest={chosen} onclose={() => (chosen = null)} />{/if}

<style>
  li,
  li .button {
    max-width: 100%;
  }
</style>
