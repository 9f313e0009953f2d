<!-- What the organiser needs most: requests for places, the round, and the guests. -->
<script lang="ts">
  import { t } from '../../i18n';
  import Notice from '../../table/Notice.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Icon from '../../ui/Icon.svelte';
  import InvitationCard from '../../ui/InvitationCard.svelte';
  import type { EveningView } from '../api';
  import type { Evening } from '../evening.svelte';
  import { stageText } from '../words';
  import Guests from './Guests.svelte';
  import Tables from './Tables.svelte';

  let { evening, view }: { evening: Evening; view: EveningView } = $props();

  const { round } = $derived(evening);
  const next = $derived((round?.number ?? 0) + 1);
  const present = $derived(view.guests.filter((guest) => guest.present).length);
  /** The number of the round that she is being asked about. */
  let ending: number | null = $state(null);
</script>

<div class="stack claims" aria-live="polite">
  {#each view.claims as { number, guest } (number)}
    <Notice tone="urgent" text={t('evening-claim.notice', { name: evening.guestName(guest), number })}>
      <button
        class="button primary"
        onclick={() => evening.ask({ type: 'answer-claim', number, grant: true })}
      >
        {t('my-seat.grant')}
      </button>
      <button class="button" onclick={() => evening.ask({ type: 'answer-claim', number, grant: false })}>
        {t('apply.decline')}
      </button>
    </Notice>
  {/each}
</div>

<section class="panel stack">
  <div role="status"><h2>{stageText(view)}</h2></div>
  {#if !round}
    <InvitationCard
      load={() => evening.api.invitation()}
      note={t('evening-invite.note')}
      label={t('evening-invite.link')}
    />
  {/if}
  {#if round && round.phase !== 'over'}
    <Tables {evening} {round} progress={view.progress} />
    <button class="button" onclick={() => (ending = round.number)}>{t('evening-end')}</button>
  {:else if !view.over}
    <p>{t('evening-guests.count', { count: present })}</p>
    {#key next}
      <button class="button primary" onclick={() => evening.ask({ type: 'start-round', round: next })}>
        {t('evening-start', { round: next })}
      </button>
    {/key}
  {/if}
  <a class="button" href="#/e/{evening.id}/screen"><Icon name="eye" />{t('evening-projector')}</a>
</section>

{#if !view.over}<Guests {evening} {view} />{/if}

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

<style>
  .claims:empty {
    margin-top: -0.9rem;
  }
</style>
