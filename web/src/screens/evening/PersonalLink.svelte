<!-- Where the organiser's personal link leads: it stores her token here and takes it out of the address. -->
<script lang="ts">
  import { BackendError } from '../../engine/error';
  import { serverEvening } from '../../hosts/server/evening';
  import { t } from '../../ui/words';
  import { redirect } from '../../ui/router.svelte';
  import Awaited from '../../ui/Awaited.svelte';
  import Page from '../../ui/Page.svelte';
  import { forgetMove, tokensAt, useToken } from './stored';

  let { id, token }: { id: string; token: string } = $props();

  async function take(): Promise<void> {
    await Promise.all([useToken(id, token), forgetMove(id)]);
    redirect(`e/${id}`);
  }

  /** Resolves to whether the device is a guest already, and so should be asked. */
  async function check(): Promise<boolean> {
    if (!(await serverEvening(id, token).brief())?.organiser) throw new BackendError('not-organiser');
    const [held = token] = tokensAt(id);
    const isGuest = held !== token && (await serverEvening(id, held).brief())?.you !== null;
    if (!isGuest) await take();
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
