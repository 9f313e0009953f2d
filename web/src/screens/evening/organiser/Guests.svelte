<!-- Everyone who has come, each a button for what the organiser can do about him. -->
<script lang="ts">
  import type { EveningView } from '../../../hosts/evening-host';
  import { t } from '../../../ui/words';
  import Toggle from '../../../ui/Toggle.svelte';
  import type { Evening } from '../evening.svelte';
  import JoinForm from '../JoinForm.svelte';
  import GuestDialog from './GuestDialog.svelte';
  import NameForm from './NameForm.svelte';

  let { evening, view }: { evening: Evening; view: EveningView } = $props();

  let chosen: number | null = $state(null);
  const listed = $derived([...view.guests.entries()].filter(([, { removed }]) => !removed));

  function remark({ present, has_phone, rests_next, partner }: EveningView['guests'][number]): string {
    if (!present) return t('evening-guests.left');
    if (rests_next) return t('evening-guests.rests');
    const partnerText = partner === null ? '' : `+ ${evening.guestName(partner)}`;
    return [has_phone || evening.isOnDevice ? '' : t('evening-guests.no-phone'), partnerText]
      .join(' ')
      .trim();
  }
</script>

{#snippet adding()}
  <NameForm action={t('evening-guests.confirm')} send={(name) => evening.send({ type: 'add-guest', name })} />
{/snippet}

<section class="panel stack">
  <h2>{t('evening-guests')}</h2>
  {#if listed.length}
    <ul class="plain row">
      {#each listed as [guest, info] (guest)}
        <li>
          <button class="button" onclick={() => (chosen = guest)}>
            <bdi class="clip">{info.name}</bdi>
            {#if remark(info)}<span class="note clip">{remark(info)}</span>{/if}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if !view.over && evening.isOnDevice}
    {@render adding()}
  {:else if !view.over}
    <div>
      {#if !view.plan.same_cards}
        <details>
          <summary>{t('evening-guests.add')}</summary>
          {@render adding()}
        </details>
      {/if}
      {#if view.you === null}
        <details>
          <summary>{t('evening-join.organiser')}</summary>
          <JoinForm {evening} />
        </details>
      {/if}
    </div>
    <Toggle
      label={t('evening-guests.door')}
      checked={!view.brief.door_open}
      onchange={(closed) => evening.ask({ type: 'door', open: !closed })}
    />
  {/if}
</section>

{#if chosen !== null}<GuestDialog {evening} {view} guest={chosen} onclose={() => (chosen = null)} />{/if}

<style>
  li,
  li .button {
    max-width: 100%;
  }
</style>
