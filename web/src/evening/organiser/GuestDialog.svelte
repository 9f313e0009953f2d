<script lang="ts">
  import { t } from '../../i18n';
  import Dialog from '../../ui/Dialog.svelte';
  import type { EveningRequest, EveningView } from '../api';
  import type { Evening } from '../evening.svelte';

  interface Props {
    evening: Evening;
    view: EveningView;
    guest: number;
    onclose: () => void;
  }
  let { evening, view, guest, onclose }: Props = $props();

  const isPresent = $derived(view.guests[guest]?.present);
  const isPlayingOnPhone = $derived(
    evening.round?.tables.some(
      ({ id, finished, seats }) => id && !finished && seats.some((each) => each.guest === guest),
    ),
  );
  let partner: number | undefined = $state();

  async function ask(request: EveningRequest): Promise<void> {
    if (await evening.ask(request)) onclose();
  }

  function pair(event: SubmitEvent): void {
    event.preventDefault();
    if (partner !== undefined) void ask({ type: 'pair', guest, partner });
  }
</script>

<Dialog title={evening.guestName(guest)} {onclose}>
  {#if isPresent && isPlayingOnPhone}
    <button class="button" onclick={() => ask({ type: 'stand-in', guest })}>{t('stand-in')}</button>
  {/if}
  {#key isPresent}
    <button class="button" onclick={() => ask({ type: 'attend', guest, present: !isPresent })}>
      {t(isPresent ? 'evening-guests.mark-left' : 'evening-guests.mark-back')}
    </button>
  {/key}
  {#if view.plan.partners === 'stay'}
    <form class="stack" onsubmit={pair}>
      <label class="field">
        {t('evening-partners')}
        <select required bind:value={partner}>
          {#each view.guests as { name, present }, other (other)}
            {#if present && other !== guest}<option value={other}>{name}</option>{/if}
          {/each}
        </select>
      </label>
      <button class="button">{t('evening-partners.confirm')}</button>
    </form>
  {/if}
  <p class="note">{t('evening-guests.new-device')}</p>
</Dialog>
