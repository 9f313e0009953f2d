<!-- What an evening adds to one of its tables: the way back to it, and on to the next table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Room } from '../../engine/types';
  import { t } from '../../ui/words';
  import { redirect } from '../../ui/router.svelte';
  import type { Session } from '../table/session.svelte';
  import Page from '../../ui/Page.svelte';
  import AfterTable from './AfterTable.svelte';
  import { forgetMove } from './stored';

  let { session, room, place }: { session: Session; room: Room; place: NonNullable<Room['evening']> } =
    $props();

  const { stage } = $derived(session.match);
  /** Someone who opens a finished table has come to look at it, and is left there. */
  const wasInPlay = untrack(() => !room.over);

  $effect(() => {
    if (wasInPlay && room.you && room.over && stage.settled) redirect(`e/${place.id}`);
  });

  // The evening's page says why the seat is gone, and brings him back if he gets it again.
  $effect(() => {
    if (session.gone !== 'bad-token') return;
    const { id } = place;
    void untrack(() => forgetMove(id)).then(() => redirect(`e/${id}`));
  });
</script>

{#if !stage.beat && !session.gone}
  <Page
    title={t('evening-table.of-round', { round: place.round, table: place.table })}
    back={{ href: `#/e/${place.id}`, label: t('evening') }}
  >
    <p role="status">{t(room.you ? 'evening-table.next-deal' : 'error-sealed')}</p>
  </Page>
{/if}
{#if room.over && room.you}<AfterTable id={place.id} />{/if}
