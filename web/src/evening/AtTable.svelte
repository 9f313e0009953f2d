<!-- What an evening adds to one of its tables: the way back to it, and on to the next table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Room } from '../api/types';
  import { t } from '../i18n';
  import { redirect } from '../router.svelte';
  import type { Session } from '../table/session.svelte';
  import Page from '../ui/Page.svelte';
  import AfterTable from './AfterTable.svelte';

  let { session, room, place }: { session: Session; room: Room; place: NonNullable<Room['evening']> } =
    $props();

  const { stage } = $derived(session.match);
  /** Someone who opens a finished table has come to look at it, and is left there. */
  const wasInPlay = untrack(() => !room.over);

  $effect(() => {
    if (wasInPlay && room.you && room.over && stage.settled) redirect(`e/${place.id}`);
  });
</script>

{#if !stage.beat}
  <Page
    title={t('evening-table.of-round', { round: place.round, table: place.table })}
    back={{ href: `#/e/${place.id}`, label: t('evening') }}
  >
    <p role="status">{t(room.you ? 'evening-table.next-deal' : 'error-sealed')}</p>
  </Page>
{/if}
{#if room.over && room.you}<AfterTable id={place.id} />{/if}
