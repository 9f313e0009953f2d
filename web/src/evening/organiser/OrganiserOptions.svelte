<!-- What the organiser needs now and then. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../../app/address';
  import { t } from '../../i18n';
  import { redirect } from '../../router.svelte';
  import NumberRule from '../../rules/NumberRule.svelte';
  import { announce } from '../../ui/announcer.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import Awaited from '../../ui/Awaited.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import CopyLink from '../../ui/CopyLink.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import InvitationCard from '../../ui/InvitationCard.svelte';
  import type { EveningView } from '../api';
  import type { Evening } from '../evening.svelte';
  import { MOST_ROUNDS, MOST_TABLES } from '../limits';
  import { forgetEvening } from '../stored';
  import { planText } from '../words';
  import Tables from './Tables.svelte';

  let { evening, view }: { evening: Evening; view: EveningView } = $props();

  type Section = 'invite' | 'results' | 'replan' | 'link' | 'delete';
  let section: Section | null = $state(null);
  let changes: { rounds?: number; real_tables?: number } = {};

  const id = $props.id();
  const finishedRounds = $derived(view.rounds.filter(({ phase }) => phase === 'over').reverse());
  const onclose = (): void => void (section = null);

  function open(next: Section): void {
    [section, changes] = [next, {}];
  }

  async function replan(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await evening.ask({ type: 'replan', ...changes }))) return;
    onclose();
    announce(planText(view.plan));
  }

  const deleteEvening = (): Promise<boolean> =>
    attempt(async () => {
      await evening.api.delete();
      forgetEvening(evening.id);
      redirect('evenings');
    });
</script>

{#snippet opener(name: Section)}
  <button class={['button', { danger: name === 'delete' }]} onclick={() => open(name)}>
    {t(`evening-${name}`)}
  </button>
{/snippet}

<div class="row even">
  {#if view.rounds.length}{@render opener('invite')}{/if}
  {#if finishedRounds.length}{@render opener('results')}{/if}
  {@render opener('replan')}
  {@render opener('link')}
  {@render opener('delete')}
</div>

{#if section === 'delete'}
  <Confirmation
    title={t('evening-delete')}
    warning={t('evening-delete.warning')}
    action={t('delete.confirm')}
    onconfirm={deleteEvening}
    {onclose}
  />
{:else if section === 'replan'}
  <Dialog title={t('evening-replan')} {onclose}>
    <form {id} class="stack" onsubmit={replan}>
      <NumberRule
        label={t('evening-new.rounds')}
        least={Math.max(1, view.rounds.length)}
        most={MOST_ROUNDS}
        value={view.plan.rounds}
        onchange={(rounds) => (changes.rounds = rounds)}
      />
      {#if !view.plan.same_cards}
        <NumberRule
          label={t('evening-new.real-tables')}
          least={0}
          most={MOST_TABLES}
          value={view.plan.real_tables}
          onchange={(count) => (changes.real_tables = count)}
        />
      {/if}
      <p class="note">{t('evening-replan.note')}</p>
    </form>
    {#snippet actions()}<button class="button primary" form={id}>{t('ok')}</button>{/snippet}
  </Dialog>
{:else if section}
  <Dialog title={t(`evening-${section}`)} {onclose}>
    {#if section === 'invite'}
      <InvitationCard
        load={() => evening.api.invitation()}
        note={t('evening-invite.note')}
        label={t('evening-invite.link')}
      />
    {:else if section === 'results'}
      {#each finishedRounds as round (round.number)}
        <h3>{t('round', { round: round.number, rounds: view.plan.rounds })}</h3>
        <Tables {evening} {round} />
      {/each}
    {:else}
      <p>{t('evening-link.note')}</p>
      <Awaited load={() => untrack(() => addressOf(`e/${evening.id}/organiser/${evening.token}`))}>
        {#snippet children(url)}<CopyLink {url} label={t('evening-link')} />{/snippet}
      </Awaited>
    {/if}
  </Dialog>
{/if}
