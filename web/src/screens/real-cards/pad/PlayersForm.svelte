<!-- The players' names, clockwise, who deals first, and who is Pope from last time. -->
<script lang="ts">
  import type { Players } from './stored';
  import { untrack } from 'svelte';
  import type { Seat, Setup } from '../../../engine/types';
  import { t } from '../../../ui/words';
  import Choice from '../../../ui/Choice.svelte';

  interface Props {
    setup: Setup;
    players: Omit<Players, 'rules'>;
    /** The label of the button. */
    action: string;
    onsubmit: (players: Players) => void;
  }
  let { setup, players, action, onsubmit }: Props = $props();

  const MOST_LETTERS = 40;
  const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
  const CONTROL = /\p{Cc}/gu;

  const typed = $state(untrack(() => ({ ...players.names })));
  let dealer = $state(untrack(() => players.first_dealer));
  let pope = $state(untrack(() => setup.rules['first-pope']));

  const unnamed = (seat: Seat): string => t('pad-player', { number: setup.seats.indexOf(seat) + 1 });

  function nameOf(seat: Seat): string {
    const name = (typed[seat] ?? '').replace(CONTROL, ' ').trim().normalize();
    return VISIBLE.test(name) ? name : unnamed(seat);
  }

  const isRepeated = (seat: Seat): boolean =>
    setup.seats.find((other) => nameOf(other).toLowerCase() === nameOf(seat).toLowerCase()) !== seat;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const names = Object.fromEntries(setup.seats.map((seat) => [seat, nameOf(seat)]));
    const rules = { game: setup.game, rules: { ...setup.rules, ...(pope && { 'first-pope': pope }) } };
    onsubmit({ names, first_dealer: dealer, rules });
  }
</script>

<form class="stack" onsubmit={submit}>
  <p>{t(setup.partners ? 'pad-players.partners' : 'pad-players')}</p>
  <div class="names">
    {#each setup.seats as seat (seat)}
      <label class="field">
        {unnamed(seat)}
        <input
          maxlength={MOST_LETTERS}
          autocomplete="off"
          autocapitalize="words"
          bind:value={typed[seat]}
          {@attach (input) => input.setCustomValidity(isRepeated(seat) ? t('pad-players.repeated') : '')}
        />
      </label>
    {/each}
  </div>
  <Choice
    legend={t('pad-players.dealer')}
    values={setup.seats}
    value={dealer}
    label={nameOf}
    onchange={(seat) => (dealer = seat)}
  />
  {#if pope}
    <Choice
      legend={t('pad-players.pope')}
      values={['none', 'N', 'E', 'S'] as const}
      value={pope}
      label={(seat) => (seat === 'none' ? t('house-first-pope.none') : nameOf(seat))}
      onchange={(seat) => (pope = seat)}
    />
  {/if}
  <button class="button primary">{action}</button>
</form>

<style>
  form {
    overflow-wrap: anywhere;
  }
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 40%)), 1fr));
    gap: 0.5rem;
  }
</style>
