<!-- Where a personal link leads: it stores the seat here and takes the secret out of the address. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { backendOf } from '../../hosts';
  import { takeSeat, tokenFor } from '../../store/matches';
  import { t } from '../../ui/words';
  import { errorText } from '../../ui/words/errors';
  import { redirect } from '../../ui/router.svelte';
  import Later from '../../ui/Later.svelte';
  import Page from '../../ui/Page.svelte';

  let { id, token }: { id: string; token: string } = $props();
  let failure: unknown = $state(null);
  let holdsAnother = $state(false);

  async function claim(): Promise<void> {
    await takeSeat(id, token);
    redirect(`t/${id}`);
  }

  onMount(async () => {
    try {
      await backendOf(id).table(id, token).room();
      holdsAnother = (tokenFor(id) ?? token) !== token;
      if (!holdsAnother) await claim();
    } catch (error) {
      failure = error;
    }
  });
</script>

<Page title={t('personal-link')}>
  {#if failure}
    <p role="alert">{errorText(failure)}</p>
  {:else if holdsAnother}
    <p>{t('claim-another')}</p>
    <div class="row">
      <a class="button primary" href="#/t/{id}">{t('claim-another.keep')}</a>
      <button class="button" onclick={claim}>{t('claim-another.replace')}</button>
    </div>
  {:else}
    <Later><p role="status">{t('awaiting')}</p></Later>
  {/if}
</Page>
