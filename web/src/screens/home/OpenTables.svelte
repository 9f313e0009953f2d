<!-- The tables at which anyone is welcome. With none, there is nothing to see. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Listing } from '../../engine/types';
  import { openTables } from '../../hosts/server/lists';
  import { takeSeat } from '../../store/matches';
  import { list, t } from '../../ui/words';
  import { go } from '../../ui/router.svelte';
  import { Entrance } from '../table/entrance.svelte';
  import { poll } from '../turns/poll';
  import Dialog from '../../ui/Dialog.svelte';
  import NameField from '../../ui/NameField.svelte';
  import MatchList from '../matches/MatchList.svelte';

  /** `except` has the tables at which this device has a seat already. */
  let { except }: { except: string[] } = $props();

  const POLL_MS = 10_000;
  const form = $props.id();
  let listed: Listing[] = $state.raw([]);
  let chosen: Listing | null = $state.raw(null);
  const tables = $derived(listed.filter(({ id }) => !except.includes(id)));

  /** Tables keep their places, so that none moves away under a finger. */
  async function refresh(): Promise<void> {
    if (document.hidden) return;
    const fresh = await openTables().catch(() => []);
    const place = ({ id }: Listing): number => {
      const index = listed.findIndex((known) => known.id === id);
      return index < 0 ? listed.length : index;
    };
    listed = fresh.sort((one, other) => place(one) - place(other));
  }

  onMount(() => poll(refresh, POLL_MS));

  const summary = ({ people, hand, free, unhurried }: Listing): string =>
    [
      list(people.filter(Boolean)),
      t('saved.hand', { hand }),
      t('open-tables.free', { free }),
      unhurried && t('unhurried.short'),
    ]
      .filter(Boolean)
      .join(' · ');

  function sit(event: SubmitEvent, id: string): void {
    event.preventDefault();
    const enter = (token: string): Promise<void> => takeSeat(id, token).then(() => go(`t/${id}`));
    void new Entrance({ id, enter }).join(null);
  }
</script>

<MatchList title={t('open-tables')} matches={tables} {summary}>
  {#snippet action(table)}
    {#if table.approval}
      <a class="button" href="#/t/{table.id}">{t('apply')}</a>
    {:else}
      <button class="button" onclick={() => (chosen = table)}>{t('sit-here')}</button>
    {/if}
  {/snippet}
</MatchList>

{#if chosen}
  {const { id, game } = $derived(chosen)}
  <Dialog title={t(`game-${game}`)} onclose={() => (chosen = null)}>
    <form id={form} class="stack" onsubmit={(event) => sit(event, id)}>
      <p>{t('open-tables.sit')}</p>
      <NameField />
    </form>
    {#snippet actions()}<button class="button primary" {form}>{t('sit-here')}</button>{/snippet}
  </Dialog>
{/if}

<style>
  .button {
    flex: none;
    margin: 0.3rem 0.2rem 0.3rem 0.4rem;
    padding-inline: 0.6rem;
  }
</style>
