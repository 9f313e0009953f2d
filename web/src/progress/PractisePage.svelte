<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { engine } from '../backend/device/engine';
  import { shortDate, t } from '../i18n';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import Drill from './Drill.svelte';
  import { openDrills } from './store';

  type Next = Omit<ComponentProps<typeof Drill>, 'onnext'> | { nextDue: number | undefined };

  async function load(): Promise<Next> {
    const open = await openDrills();
    const due = open.filter(({ due }) => due <= Date.now());
    if (!due[0]) return { nextDue: open[0]?.due };
    const { key, drill } = due[0];
    const question = await engine.coach('drill', { hand: drill.hand, number: drill.number });
    return { key, drill, question, due: due.length };
  }

  let next = $state.raw(load());
</script>

{#key next}
  <Loading until={next}>
    {#snippet children(known)}
      {#if 'drill' in known}
        <Drill {...known} onnext={() => (next = load())} />
      {:else}
        <Page title={t('practise')}>
          <p>{t('practise.done')}</p>
          {#if known.nextDue}<p>{t('practise.later', { date: shortDate(new Date(known.nextDue)) })}</p>{/if}
          <a class="button primary" href="#/progress">{t('progress')}</a>
        </Page>
      {/if}
    {/snippet}
  </Loading>
{/key}
