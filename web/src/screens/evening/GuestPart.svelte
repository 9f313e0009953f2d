<!-- What a guest should do now. -->
<script lang="ts">
  import type { EveningBrief } from '../../hosts/evening-host';
  import { t } from '../../ui/words';
  import Text from '../../ui/words/Text.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import ForNewcomers from '../rules/ForNewcomers.svelte';
  import type { Evening } from './evening.svelte';
  import GoToTable from './GoToTable.svelte';
  import JoinForm from './JoinForm.svelte';
  import OwnClaim from './OwnClaim.svelte';
  import SeatingPlan from './SeatingPlan.svelte';
  import TablePad from './TablePad.svelte';
  import { situationText, stageText } from './words';

  let { evening, brief }: { evening: Evening; brief: EveningBrief } = $props();

  const { you } = $derived(brief);
  const { dueAt } = $derived(evening);
  const news = $derived(situationText(evening, brief));
  let isLeaving = $state(false);

  const attend = (present: boolean): Promise<boolean> =>
    evening.ask({ type: 'attend', guest: you?.guest ?? 0, present });
</script>

<section class="panel stack">
  <div role="status" class="stack">
    <h2>{brief.organiser ? t('evening-you.heading') : stageText(brief)}</h2>
    {#if news}<p><Text text={news} /></p>{/if}
  </div>
  {#if !brief.over && !brief.removed}
    {#if !you}
      {#if !brief.claims.length && brief.door_open}<JoinForm {evening} />{/if}
    {:else if you.situation === 'left'}
      <button class="button primary" onclick={() => attend(true)}>{t('evening-you.return')}</button>
    {:else}
      {#if you.situation === 'playing' && you.table}<SeatingPlan {evening} table={you.table} />{/if}
      {#if dueAt?.id}<GoToTable {evening} table={dueAt.id} />{/if}
      <button class="button quiet" onclick={() => (isLeaving = true)}>{t('evening-leave')}</button>
    {/if}
    {#if !brief.organiser && you?.situation !== 'playing'}<OwnClaim {evening} {brief} />{/if}
    {#if !brief.organiser && !dueAt}<ForNewcomers rules={brief.plan} />{/if}
  {/if}
</section>

{#if you?.table?.id === null && you.situation !== 'left'}
  {#key `${brief.round} ${you.table.number}`}
    <TablePad {evening} round={brief.round} table={you.table.number} />
  {/key}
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
