<!-- For a device that has no place at the evening: join, or ask for one's place back. -->
<script lang="ts">
  import { t } from '../i18n';
  import type { EveningView } from './api';
  import type { Evening } from './evening.svelte';
  import JoinForm from './JoinForm.svelte';

  let { evening, view }: { evening: Evening; view: EveningView } = $props();

  const [claim] = $derived(view.claims);
  let chosen: number | undefined = $state();
  let hasClaimed = $state(false);

  const answer = $derived.by(() => {
    if (claim)
      return t('evening-claim.waiting', { name: evening.guestName(claim.guest), number: claim.number });
    return hasClaimed ? t('evening-claim.declined') : '';
  });

  async function askForPlace(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (chosen !== undefined) hasClaimed = await evening.ask({ type: 'claim', guest: chosen });
  }
</script>

{#if !claim}<JoinForm {evening} />{/if}
{#if view.guests.length}
  <details open={hasClaimed || Boolean(claim)}>
    <summary>{t('evening-claim')}</summary>
    <form class="stack" onsubmit={askForPlace}>
      <label class="field">
        {t('evening-claim.who')}
        <select required bind:value={chosen}>
          {#each view.guests as { name }, guest (guest)}<option value={guest}>{name}</option>{/each}
        </select>
      </label>
      <button class="button">{t('evening-claim.ask')}</button>
      <p role="status">{answer}</p>
    </form>
  </details>
{/if}
