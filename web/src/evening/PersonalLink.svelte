<!-- Where the organiser's personal link leads: it stores her token here and takes it out of the address. -->
<script lang="ts">
  import { BackendError } from '../backend/error';
  import { t } from '../i18n';
  import { redirect } from '../router.svelte';
  import Awaited from '../ui/Awaited.svelte';
  import Page from '../ui/Page.svelte';
  import { EveningApi } from './api';
  import { storedEvening, storeEvening } from './stored';

  let { id, token }: { id: string; token: string } = $props();

  function take(): void {
    storeEvening(id, { token, movedTo: undefined });
    redirect(`e/${id}`);
  }

  /** Resolves to whether the device is a guest already, whose place the link would replace. */
  async function check(): Promise<boolean> {
    if (!(await new EveningApi(id, token).look())?.organiser) throw new BackendError('not-organiser');
    const held = storedEvening(id).token ?? token;
    const isGuest = held !== token && (await new EveningApi(id, held).look())?.you !== null;
    if (!isGuest) take();
    return isGuest;
  }
</script>

<Page title={t('evening-link')}>
  <Awaited load={check}>
    {#snippet children(isGuest)}
      {#if isGuest}
        <p>{t('evening-link.guest')}</p>
        <div class="row">
          <a class="button primary" href="#/e/{id}">{t('claim-another.keep')}</a>
          <button class="button" onclick={take}>{t('evening-link.take')}</button>
        </div>
      {/if}
    {/snippet}
  </Awaited>
</Page>
