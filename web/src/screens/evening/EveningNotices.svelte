<!-- An evening's news on any other screen: where the guest should be, and the requests that await the organiser. -->
<script lang="ts">
  import { t } from '../../ui/words';
  import { redirect, route } from '../../ui/router.svelte';
  import Notice from '../table/Notice.svelte';
  import { noteAttending } from './attending';
  import { Evening } from './evening.svelte';
  import GoToTable from './GoToTable.svelte';
  import Claims from './organiser/Claims.svelte';
  import { hasPart } from './stored';

  let { id }: { id: string } = $props();

  const evening = $derived(Evening.of(id));
  const { brief, dueAt } = $derived(evening);
  const [page, subject, section] = $derived(route.parts);
  /** The evening's main page says it all itself, and the projector's is for the room. */
  const isQuiet = $derived(page === 'e' && subject === id && section !== 'pad');
  const isAtTable = $derived(page === 't' && subject === brief?.you?.table?.id);
  let dismissedRound = $state(0);

  $effect(() => evening.follow());

  $effect(() => {
    if (evening.fault || (brief && (brief.over || !hasPart(brief)))) void noteAttending(id, false);
  });

  $effect(() => {
    if (isAtTable && brief?.you?.situation === 'left') redirect(`e/${id}`);
  });
</script>

<div aria-live="polite">
  {#if brief && !isQuiet}
    {const { round, organiser } = $derived(brief)}
    {const ondismiss = () => void (dismissedRound = round)}
    {#if organiser}<Claims {evening} most={1} />{/if}
    {#if isAtTable || dismissedRound === round}
      <!-- He knows already. -->
    {:else if dueAt && !(page === 'e' && dueAt.id === null)}
      <Notice tone="urgent" text={t('evening-news', { round, table: dueAt.number })} {ondismiss}>
        {#if dueAt.id}
          <GoToTable {evening} table={dueAt.id} />
        {:else}
          <a class="button primary" href="#/e/{id}">{t('evening-you.go')}</a>
        {/if}
      </Notice>
    {:else if brief.you?.situation === 'resting'}
      <Notice text={t('evening-news.resting', { round })} {ondismiss} />
    {/if}
  {/if}
</div>

<style>
  /* The notices' margins count as part of the room that they take. */
  div {
    display: flow-root;
  }
</style>
