<!-- Every page of one evening. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../ui/words';
  import Later from '../../ui/Later.svelte';
  import Page from '../../ui/Page.svelte';
  import { noteAttending } from './attending';
  import { Evening } from './evening.svelte';
  import GuestPart from './GuestPart.svelte';
  import MoveToTable from './MoveToTable.svelte';
  import Claims from './organiser/Claims.svelte';
  import DeleteEvening from './organiser/DeleteEvening.svelte';
  import Organising from './organiser/Organising.svelte';
  import OrganiserOptions from './organiser/OrganiserOptions.svelte';
  import OtherParts from './OtherParts.svelte';
  import Projector from './projector/Projector.svelte';
  import SaveStandings from './SaveStandings.svelte';
  import StandingsPart from './StandingsPart.svelte';
  import { hasPart, tokensAt } from './stored';
  import TablePad from './TablePad.svelte';
  import WithView from './WithView.svelte';
  import { planText } from './words';

  /** The `section` is `screen`, or `pad` with ROUND-TABLE as its `subject`. */
  let { id, section, subject = '' }: { id: string; section?: string; subject?: string } = $props();
  let evening = $state.raw(untrack(() => Evening.of(id)));
  const { brief } = $derived(evening);

  const isAttending = $derived(brief && hasPart(brief) && !brief.over && !evening.isOnDevice);

  $effect(() => evening.follow());

  $effect(() => {
    if (isAttending) untrack(() => void noteAttending(id, true));
  });

  $effect(() => {
    if ((tokensAt(id)[0] ?? evening.token) !== evening.token) evening = Evening.of(id);
  });
</script>

{#snippet connection()}
  <p role="status" class="connection">{evening.isConnected ? '' : t('reconnecting')}</p>
{/snippet}

{#if evening.fault}
  <Page title={t(`evening-${evening.fault}`)}>
    <p>{t(`evening-${evening.fault}.note`)}</p>
    {#if evening.fault === 'damaged'}
      <div class="row even"><SaveStandings {evening} /><DeleteEvening {evening} /></div>
    {/if}
  </Page>
{:else if !brief}
  <Later><Page title={t('connecting')}>{@render connection()}</Page></Later>
{:else if section === 'screen'}
  <WithView {evening}>
    {#snippet children(view)}<Projector {evening} {view} />{/snippet}
  </WithView>
{:else if section === 'pad'}
  {const [round = 0, table = 0] = $derived(subject.split('-').map(Number))}
  <Page
    title={t('evening-table.of-round', { round, table })}
    back={{ href: `#/e/${id}`, label: t('evening') }}
  >
    {@render connection()}
    <WithView {evening}><TablePad {evening} {round} {table} /></WithView>
  </Page>
{:else}
  {const isDue = $derived(brief.you?.situation === 'playing')}
  <Page title={evening.title}>
    <p class="note">{planText(brief.plan)}</p>
    {@render connection()}
    {#if !evening.isOnDevice}<OtherParts {evening} {brief} />{/if}
    {#if brief.organiser}
      <div class="stack claims" aria-live="polite"><Claims {evening} /></div>
      {#if isDue}<GuestPart {evening} {brief} />{/if}
      <WithView {evening}>
        {#snippet children(view)}<Organising {evening} {view} />{/snippet}
      </WithView>
    {/if}
    {#if !brief.organiser || (brief.you && !isDue)}<GuestPart {evening} {brief} />{/if}
    <StandingsPart {evening} {brief} />
    {#if brief.organiser}<OrganiserOptions {evening} {brief} />{/if}
  </Page>
  <MoveToTable {evening} />
{/if}

<style>
  .connection {
    color: var(--alert);
    font-weight: 650;
  }
  .connection:empty,
  .claims:empty {
    margin-top: -0.9rem;
  }
</style>
