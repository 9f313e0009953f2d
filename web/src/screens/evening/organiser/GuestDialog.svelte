<!-- What the organiser can do about one guest. -->
<script lang="ts">
  import type { EveningRequest, EveningView } from '../../../hosts/evening-host';
  import { t } from '../../../ui/words';
  import Confirmation from '../../../ui/Confirmation.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { Evening } from '../evening.svelte';
  import NameForm from './NameForm.svelte';

  interface Props {
    evening: Evening;
    view: EveningView;
    guest: number;
    onclose: () => void;
  }
  let { evening, view, guest, onclose }: Props = $props();

  const name = $derived(evening.guestName(guest));
  const { present = false, rests_next = false } = $derived({ ...view.guests[guest] });
  const hasNextRound = $derived(view.brief.round < view.plan.rounds);
  const isPlayingOnPhone = $derived(
    view.rounds
      .at(-1)
      ?.tables.some(
        ({ id, finished, seats }) => id && !finished && seats.some((each) => each.guest === guest),
      ),
  );
  let partner: number | undefined = $state();
  let isRemoving = $state(false);

  async function ask(request: EveningRequest): Promise<void> {
    if (await evening.ask(request)) onclose();
  }

  function pair(event: SubmitEvent): void {
    event.preventDefault();
    if (partner !== undefined) void ask({ type: 'pair', guest, partner });
  }
</script>

{#snippet action(label: string, request: EveningRequest)}
  {#key label}<button class="button" onclick={() => ask(request)}>{t(label)}</button>{/key}
{/snippet}

{#if isRemoving}
  <Confirmation
    title={t('evening-remove.title', { name })}
    warning={t('evening-remove.warning')}
    action={t('evening-remove')}
    onconfirm={() => evening.ask({ type: 'remove', guest })}
    {onclose}
  />
{:else}
  <Dialog title={name} {onclose}>
    {#if present && isPlayingOnPhone}{@render action('stand-in', { type: 'stand-in', guest })}{/if}
    {#if !view.over}
      {@render action(`evening-guests.mark-${present ? 'left' : 'back'}`, {
        type: 'attend',
        guest,
        present: !present,
      })}
    {/if}
    {#if present && hasNextRound}
      {@render action(`evening-guests.${rests_next ? 'play' : 'rest'}`, {
        type: 'rest',
        guest,
        rests: !rests_next,
      })}
    {/if}
    {#if view.plan.partners === 'stay' && hasNextRound}
      <form class="stack" onsubmit={pair}>
        <label class="field">
          {t('evening-partners')}
          <select required bind:value={partner}>
            {#each view.guests as other, number (number)}
              {#if other.present && number !== guest}<option value={number}>{other.name}</option>{/if}
            {/each}
          </select>
        </label>
        <button class="button">{t('evening-partners.confirm')}</button>
      </form>
    {/if}
    <NameForm
      first={name}
      action={t('evening-guests.rename')}
      send={(name) => evening.send({ type: 'rename', guest, name }).then(onclose)}
    />
    <button class="button danger" onclick={() => (isRemoving = true)}>{t('evening-remove')}</button>
    {#if !evening.isOnDevice}<p class="note">{t('evening-guests.new-device')}</p>{/if}
  </Dialog>
{/if}
