<!-- What the organiser needs most: the round, and the guests. -->
<script lang="ts">
  import type { EveningView } from '../../../hosts/evening-host';
  import { t } from '../../../ui/words';
  import Confirmation from '../../../ui/Confirmation.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { Evening } from '../evening.svelte';
  import { stageText } from '../words';
  import Guests from './Guests.svelte';
  import Invitation from './Invitation.svelte';
  import Tables from './Tables.svelte';

  let { evening, view }: { evening: Evening; view: EveningView } = $props();

  const round = $derived(view.rounds.at(-1));
  const next = $derived((round?.number ?? 0) + 1);
  const present = $derived(view.guests.filter((guest) => guest.present).length);
  /** The number of the round that she is being asked about. */
  let ending: number | null = $state(null);
</script>

<section class="panel stack">
  <div role="status"><h2>{stageText(view.brief)}</h2></div>
  {#if !round && !evening.isOnDevice}<Invitation id={evening.id} />{/if}
  {#if round && round.phase !== 'over'}
    <Tables {evening} {round} progress={evening.brief?.progress} />
    <button class="button" onclick={() => (ending = round.number)}>{t('evening-end')}</button>
  {:else if !view.over}
    <p>{t('evening-guests.count', { count: present })}</p>
    {#key next}
      <button class="button primary" onclick={() => evening.ask({ type: 'start-round', round: next })}>
        {t('evening-start', { round: next })}
      </button>
    {/key}
  {/if}
  <a class="button" href="#/e/{evening.id}/screen" target={evening.isOnDevice ? '_blank' : null}>
    <Icon name="eye" />{t('evening-projector')}
  </a>
</section>

<Guests {evening} {view} />

{#if ending !== null}
  {const number = $derived(ending)}
  <Confirmation
    title={t('evening-end')}
    warning={t('evening-end.warning')}
    action={t('evening-end.confirm')}
    onconfirm={() => evening.ask({ type: 'end-round', round: number })}
    onclose={() => (ending = null)}
  />
{/if}
