<!-- What the organiser needs now and then. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../../../hosts/address';
  import type { EveningBrief } from '../../../hosts/evening-host';
  import { t } from '../../../ui/words';
  import Awaited from '../../../ui/Awaited.svelte';
  import CopyLink from '../../../ui/CopyLink.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { Evening } from '../evening.svelte';
  import DeleteEvening from './DeleteEvening.svelte';
  import Invitation from './Invitation.svelte';
  import Replan from './Replan.svelte';
  import Tables from './Tables.svelte';

  let { evening, brief }: { evening: Evening; brief: EveningBrief } = $props();

  type Section = 'invite' | 'results' | 'replan' | 'link';
  let section: Section | null = $state(null);
  const onclose = (): void => void (section = null);
</script>

{#snippet opener(name: Section)}
  <button class="button" onclick={() => (section = name)}>{t(`evening-${name}`)}</button>
{/snippet}

<div class="row even">
  {#if brief.round && !evening.isOnDevice}{@render opener('invite')}{/if}
  {#if brief.round > 1 || brief.phase === 'over'}{@render opener('results')}{/if}
  {@render opener('replan')}
  {#if !evening.isOnDevice}{@render opener('link')}{/if}
  <DeleteEvening {evening} />
</div>

{#if section === 'replan'}
  <Replan {evening} {brief} {onclose} />
{:else if section}
  <Dialog title={t(`evening-${section}`)} {onclose}>
    {#if section === 'invite'}
      <Invitation id={evening.id} />
    {:else if section === 'results'}
      <Awaited load={() => untrack(() => evening.host.view(true))}>
        {#snippet children({ rounds, plan })}
          {#each rounds.filter(({ phase }) => phase === 'over').reverse() as round (round.number)}
            <h3>{t('round', { round: round.number, rounds: plan.rounds })}</h3>
            <Tables {evening} {round} />
          {/each}
        {/snippet}
      </Awaited>
    {:else}
      <p>{t('evening-link.note')}</p>
      <Awaited load={() => untrack(() => addressOf(`e/${evening.id}/organiser/${evening.token}`))}>
        {#snippet children(url)}<CopyLink {url} label={t('evening-link')} />{/snippet}
      </Awaited>
    {/if}
  </Dialog>
{/if}
