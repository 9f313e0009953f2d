<script lang="ts">
  import { untrack } from 'svelte';
  import type { EveningBrief } from '../../../hosts/evening-host';
  import { t } from '../../../ui/words';
  import NumberRule from '../../rules/NumberRule.svelte';
  import { announce } from '../../../ui/announcer.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import type { Evening } from '../evening.svelte';
  import { ALL_TABLES, MOST_ROUNDS } from '../limits';
  import { planText } from '../words';

  let { evening, brief, onclose }: { evening: Evening; brief: EveningBrief; onclose: () => void } = $props();

  const id = $props.id();
  const plan = untrack(() => brief.plan);
  const changes: { rounds?: number; real_tables?: number } = $state({});
  const realTables = $derived(changes.real_tables ?? plan.real_tables);

  async function replan(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await evening.ask({ type: 'replan', ...changes }))) return;
    announce(planText(brief.plan));
    onclose();
  }
</script>

<Dialog title={t('evening-replan')} {onclose}>
  <form {id} class="stack" onsubmit={replan}>
    <NumberRule
      label={t('evening-new.rounds')}
      least={Math.max(1, brief.round)}
      most={MOST_ROUNDS}
      value={changes.rounds ?? plan.rounds}
      onchange={(rounds) => (changes.rounds = rounds)}
    />
    {#if !plan.same_cards && !evening.isOnDevice}
      <Toggle
        label={t('evening-cards.all-real')}
        checked={realTables >= ALL_TABLES}
        onchange={(on) => (changes.real_tables = on ? ALL_TABLES : 0)}
      />
      {#if realTables < ALL_TABLES}
        <NumberRule
          label={t('evening-new.real-tables')}
          least={0}
          most={ALL_TABLES - 1}
          value={realTables}
          onchange={(count) => (changes.real_tables = count)}
        />
      {/if}
    {/if}
    <p class="note">{t('evening-replan.note')}</p>
  </form>
  {#snippet actions()}<button class="button primary" form={id}>{t('ok')}</button>{/snippet}
</Dialog>
