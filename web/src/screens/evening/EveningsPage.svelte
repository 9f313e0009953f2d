<!-- This device's evenings, and the form for a new one. -->
<script lang="ts">
  import { hasCode } from '../../engine/error';
  import { isDeviceEvening } from '../../store/ids';
  import { hasServer, liveServerUrl } from '../../hosts/hosting';
  import { soloBackend } from '../../hosts';
  import { shortDate, t } from '../../ui/words';
  import Awaited from '../../ui/Awaited.svelte';
  import Page from '../../ui/Page.svelte';
  import { Evening } from './evening.svelte';
  import NewEveningForm from './NewEveningForm.svelte';
  import { joinedEvenings, unlistEvening } from './stored';

  /** So that a long list stays within the server's limits. */
  const MOST_CHECKED = 20;

  let evenings = $state.raw(joinedEvenings());

  async function unlistIfDeleted(id: string): Promise<void> {
    const error: unknown = await Evening.of(id)
      .host.brief()
      .catch((error: unknown) => error);
    if (!hasCode(error, 'unknown-evening')) return;
    await unlistEvening(id);
    evenings = joinedEvenings();
  }

  const onServer = joinedEvenings().filter(({ id }) => hasServer && !isDeviceEvening(id));
  for (const { id } of onServer.slice(0, MOST_CHECKED)) void unlistIfDeleted(id);
</script>

<Page title={t('evening')}>
  <p>{t(hasServer ? 'evening-new.about' : 'evening-new.no-server')}</p>
  {#if !hasServer && liveServerUrl}
    <a class="button" href="{liveServerUrl}#/evenings">{t('evening-new.with-phones')}</a>
  {/if}
  {#if evenings.length}
    <h2>{t('evening-new.yours')}</h2>
    {#each evenings as { id, title, at } (id)}
      <a class="button" href="#/e/{id}">
        <bdi class="clip">{title || t('evening')}</bdi> · {shortDate(new Date(at))}
      </a>
    {/each}
  {/if}
  <h2>{t('evening-new')}</h2>
  <Awaited load={() => soloBackend().catalogue()}>
    {#snippet children(catalogue)}<NewEveningForm {catalogue} />{/snippet}
  </Awaited>
</Page>
