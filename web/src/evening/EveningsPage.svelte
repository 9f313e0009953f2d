<!-- This device's evenings, and the form for a new one. -->
<script lang="ts">
  import { hasServer, liveServerUrl } from '../app/hosting';
  import { soloBackend } from '../backend';
  import { shortDate, t } from '../i18n';
  import Awaited from '../ui/Awaited.svelte';
  import Page from '../ui/Page.svelte';
  import NewEveningForm from './NewEveningForm.svelte';
  import { storedEvenings } from './stored';

  const evenings = storedEvenings();
</script>

<Page title={t('evening')}>
  <p>{t('evening-new.about')}</p>
  {#if !hasServer && liveServerUrl}
    <a class="button primary" href="{liveServerUrl}#/evenings">{t('evening-new')}</a>
  {:else if !hasServer}
    <p>{t('live-play.no-server')}</p>
    <p class="note">{t('live-play.how')}</p>
  {:else}
    {#if evenings.length}
      <h2>{t('evening-new.yours')}</h2>
      {#each evenings as { id, title, updated } (id)}
        <a class="button" href="#/e/{id}">
          <bdi class="clip">{title || t('evening')}</bdi> · {shortDate(new Date(updated))}
        </a>
      {/each}
    {/if}
    <h2>{t('evening-new')}</h2>
    <Awaited load={() => soloBackend().catalogue()}>
      {#snippet children(catalogue)}<NewEveningForm {catalogue} />{/snippet}
    </Awaited>
  {/if}
</Page>
