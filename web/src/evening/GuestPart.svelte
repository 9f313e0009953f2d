<!-- What a guest should do now. -->
<script lang="ts">
  import { t } from '../i18n';
  import Text from '../i18n/Text.svelte';
  import { go } from '../router.svelte';
  import { attempt } from '../ui/attempt.svelte';
  import Confirmation from '../ui/Confirmation.svelte';
  import type { EveningView } from './api';
  import Arrival from './Arrival.svelte';
  import type { Evening } from './evening.svelte';
  import SeatingPlan from './SeatingPlan.svelte';
  import TablePad from './TablePad.svelte';
  import { stageText } from './words';

  let { evening, view }: { evening: Evening; view: EveningView } = $props();

  const { round, ownTable, dueAt } = $derived(evening);
  const { you } = $derived(view);
  const isPresent = $derived(you !== null && view.guests[you]?.present);
  const isInPlay = $derived(round !== undefined && round.phase !== 'over');
  const hasRealCards = $derived(isPresent && ownTable?.id === null);
  let isLeaving = $state(false);

  const news = $derived.by(() => {
    if (you === null) return '';
    const name = evening.guestName(you);
    const place = view.standings.find(({ guest }) => guest === you)?.place;
    if (view.over) return place ? t('evening-you.placed', { name, place }) : '';
    if (!isPresent) return t('evening-you.left', { name });
    if (!isInPlay) return t('evening-you', { name });
    if (!ownTable) return t('evening-you.next-round', { name });
    if (ownTable.finished) return t('evening-you.finished', { name });
    return t(hasRealCards ? 'evening-you.real-cards' : 'evening-you.seated', {
      name,
      table: ownTable.number,
    });
  });

  const goTo = (table: string): Promise<boolean> =>
    attempt(async (left) => {
      await evening.takeSeatAt(table);
      if (!left.aborted) go(`t/${table}`);
    });

  const attend = (present: boolean): Promise<boolean> =>
    evening.ask({ type: 'attend', guest: you ?? 0, present });
</script>

<section class="panel stack">
  <div role="status" class="stack">
    <h2>{view.organiser ? t('evening-you.heading') : stageText(view)}</h2>
    {#if news}<p><Text text={news} /></p>{/if}
  </div>
  {#if view.over}
    <!-- There is nothing more to do. -->
  {:else if you === null}
    <Arrival {evening} {view} />
  {:else if !isPresent}
    <button class="button primary" onclick={() => attend(true)}>{t('evening-you.return')}</button>
  {:else}
    {#if ownTable && !ownTable.finished}<SeatingPlan {evening} table={ownTable} />{/if}
    {#if dueAt}<button class="button primary" onclick={() => goTo(dueAt)}>{t('evening-you.go')}</button>{/if}
    <button class="button quiet" onclick={() => (isLeaving = true)}>{t('evening-leave')}</button>
  {/if}
</section>

{#if round && ownTable && hasRealCards}
  {#key round.number}<TablePad {evening} round={round.number} table={ownTable.number} />{/key}
{/if}

{#if isLeaving}
  <Confirmation
    title={t('evening-leave')}
    warning={t('evening-leave.warning')}
    action={t('leave.confirm')}
    onconfirm={() => attend(false)}
    onclose={() => (isLeaving = false)}
  />
{/if}
