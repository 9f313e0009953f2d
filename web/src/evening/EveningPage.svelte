<!-- Every page of one evening. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../i18n';
  import Later from '../ui/Later.svelte';
  import Page from '../ui/Page.svelte';
  import { Evening } from './evening.svelte';
  import GuestPart from './GuestPart.svelte';
  import MoveToTable from './MoveToTable.svelte';
  import Organising from './organiser/Organising.svelte';
  import OrganiserOptions from './organiser/OrganiserOptions.svelte';
  import Projector from './Projector.svelte';
  import StandingsPart from './StandingsPart.svelte';
  import TablePad from './TablePad.svelte';
  import { planText } from './words';

  /** The `section` is `screen`, or `pad` with ROUND-TABLE as its `subject`. */
  let { id, section, subject = '' }: { id: string; section?: string; subject?: string } = $props();
  const evening = new Evening(untrack(() => id));
  const { view } = $derived(evening);

  onMount(() => evening.follow());
</script>

{#snippet connection()}
  <p role="status" class="connection">{evening.isConnected ? '' : t('reconnecting')}</p>
{/snippet}

{#if evening.isGone}
  <Page title={t('evening-gone')}><p>{t('evening-gone.note')}</p></Page>
{:else if !view}
  <Later><Page title={t('connecting')}>{@render connection()}</Page></Later>
{:else if section === 'screen'}
  <Projector {evening} {view} />
{:else if section === 'pad'}
  {const [round = 0, table = 0] = $derived(subject.split('-').map(Number))}
  <Page
    title={t('evening-table.of-round', { round, table })}
    back={{ href: `#/e/${id}`, label: t('evening') }}
  >
    {@render connection()}
    <TablePad {evening} {round} {table} />
  </Page>
{:else}
  <Page title={evening.title}>
    <p class="note">{planText(view.plan)}</p>
    {@render connection()}
    {#if view.organiser}<Organising {evening} {view} />{/if}
    {#if !view.organiser || view.you !== null}<GuestPart {evening} {view} />{/if}
    <StandingsPart {evening} {view} />
    {#if view.organiser}<OrganiserOptions {evening} {view} />{/if}
  </Page>
  <MoveToTable {evening} />
{/if}

<style>
  .connection {
    color: var(--alert);
    font-weight: 650;
  }
  .connection:empty {
    margin-top: -0.9rem;
  }
</style>
