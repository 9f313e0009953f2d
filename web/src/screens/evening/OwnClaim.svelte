<!-- Asking for one's place on the list, waiting for the answer, and taking the request back. -->
<script lang="ts">
  import type { EveningBrief } from '../../hosts/evening-host';
  import { t } from '../../ui/words';
  import type { Evening } from './evening.svelte';
  import WithView from './WithView.svelte';

  let { evening, brief }: { evening: Evening; brief: EveningBrief } = $props();

  const [claim] = $derived(brief.claims);
  let isOpen = $state(false);
  let chosen: number | undefined = $state();
  /** The guest whose place this device has asked for, and not taken that back. */
  let wanted: number | null = $state(null);

  $effect(() => {
    if (claim) [wanted, isOpen] = [claim.guest, false];
  });

  const answer = $derived.by(() => {
    if (claim)
      return t('evening-claim.waiting', { name: evening.guestName(claim.guest), number: claim.number });
    return wanted === null || wanted === brief.you?.guest ? '' : t('evening-claim.declined');
  });

  function askForPlace(event: SubmitEvent): void {
    event.preventDefault();
    if (chosen !== undefined) void evening.ask({ type: 'claim', guest: chosen });
  }

  async function withdraw(): Promise<void> {
    if (await evening.ask({ type: 'withdraw-claim' })) wanted = null;
  }
</script>

<p role="status" class={{ unseen: !answer }}>{answer}</p>
{#if claim}
  <button class="button" onclick={withdraw}>{t('evening-claim.withdraw')}</button>
{:else if brief.ranked > (brief.you ? 1 : 0)}
  <details bind:open={isOpen}>
    <summary>{t(brief.you ? 'evening-claim.twice' : 'evening-claim')}</summary>
    {#if isOpen}
      <WithView {evening}>
        {#snippet children({ guests, you })}
          <form class="stack" onsubmit={askForPlace}>
            <label class="field">
              {t('evening-claim.who')}
              <select required bind:value={chosen}>
                {#each guests as { name, removed }, guest (guest)}
                  {#if !removed && guest !== you}<option value={guest}>{name}</option>{/if}
                {/each}
              </select>
            </label>
            <button class="button">{t('evening-claim.ask')}</button>
          </form>
        {/snippet}
      </WithView>
    {/if}
  </details>
{/if}
