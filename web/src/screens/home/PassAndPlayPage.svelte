<!-- Who sits where, when people share this device. It is remembered for the next match. -->
<script lang="ts">
  import type { Family } from '../../engine/games';
  import type { Catalogue, Seat, Setup } from '../../engine/types';
  import { createPassAndPlay, deviceBackend } from '../../hosts/device';
  import { People } from '../../board/people';
  import { change, type Settings, settings } from '../../store/settings.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Loading from '../../ui/Loading.svelte';
  import { NAME_LIMITS } from '../../ui/NameField.svelte';
  import Page from '../../ui/Page.svelte';
  import { redirect } from '../../ui/router.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { t } from '../../ui/words';
  import HouseRules from '../rules/HouseRules.svelte';
  import { offeredLevels } from '../new-table/start';
  import RuleSetChoice from './RuleSetChoice.svelte';

  type Chosen = Settings['passAndPlay'];
  type Place = Chosen['places'][number];

  let { game: asked }: { game: string } = $props();

  const family: Family = $derived(asked === 'treikort' ? 'treikort' : 'alkort');
  const rules = $derived(settings.rules[family]);
  const FIRST_PLACES: Place[] = [settings.name, '', '', ''].map((name, index) => ({
    name,
    level: index < 2 ? null : 'regular',
  }));
  const places = $derived(FIRST_PLACES.map((first, index) => settings.passAndPlay.places[index] ?? first));
  const PERSON = 'person';

  const choose = (fields: Partial<Chosen>): void =>
    change({ passAndPlay: { ...settings.passAndPlay, ...fields } });

  const changePlace = (changed: number, fields: Partial<Place>): void =>
    choose({ places: places.map((place, index) => (index === changed ? { ...place, ...fields } : place)) });

  const hasTwoPeople = ({ seats }: Setup): boolean =>
    places.slice(0, seats.length).filter(({ level }) => !level).length > 1;

  function start(event: SubmitEvent, { seats }: Setup): void {
    event.preventDefault();
    const { hints, takeBack } = settings.passAndPlay;
    const seated = places
      .slice(0, seats.length)
      .map(({ name, level }, index) => [seats[index], level ? { bot: level } : { person: name }]);
    void attempt(async (left) => {
      const id = await createPassAndPlay({
        rules,
        seats: Object.fromEntries(seated),
        hints,
        take_back: takeBack,
      });
      if (!left.aborted) redirect(`t/${id}`);
    });
  }
</script>

{#snippet seatRow(seat: Seat, index: number, catalogue: Catalogue)}
  {const { name, level } = $derived(places[index] ?? { name: '', level: null })}
  <div class="seat" role="group" aria-label={t('pass-and-play.place', { number: index + 1 })}>
    <select
      aria-label={t('pass-and-play.who')}
      value={level ?? PERSON}
      onchange={({ currentTarget: { value } }) =>
        changePlace(index, { level: value === PERSON ? null : value })}
    >
      <option value={PERSON}>{t('pass-and-play.person')}</option>
      {#each offeredLevels(catalogue) as each (each)}
        <option value={each}>{t('seat-bot', { level: t(`level-${each}`) })}</option>
      {/each}
    </select>
    {#if level}
      <span class="note">{t(`bird-${seat}`)}</span>
    {:else}
      <input
        {...NAME_LIMITS}
        aria-label={t('pass-and-play.name')}
        placeholder={t('pass-and-play.name')}
        autocomplete="off"
        value={name}
        oninput={({ currentTarget }) => changePlace(index, { name: currentTarget.value })}
      />
    {/if}
  </div>
{/snippet}

<Loading until={deviceBackend.catalogue()}>
  {#snippet children(catalogue)}
    {const setup = $derived(catalogue.games.find(({ game }) => game === rules.game))}
    <Page title={t('pass-and-play')}>
      {#if setup}
        <form class="stack" onsubmit={(event) => start(event, setup)}>
          <p>{t('pass-and-play.note')}</p>
          <RuleSetChoice {family} />
          {#each setup.partners ? new People(setup, null, []).sides : [setup.seats] as side (side.join())}
            <div class="panel stack">
              {#if setup.partners}<p class="note">{t('partners')}</p>{/if}
              {#each side as seat (seat)}{@render seatRow(seat, setup.seats.indexOf(seat), catalogue)}{/each}
            </div>
          {/each}
          <Fold label={t('more-options')}>
            <Toggle
              label={t('allow-hints')}
              checked={settings.passAndPlay.hints}
              onchange={(hints) => choose({ hints })}
            />
            <Toggle
              label={t('allow-take-back')}
              checked={settings.passAndPlay.takeBack}
              onchange={(takeBack) => choose({ takeBack })}
            />
            <HouseRules {catalogue} chosen={rules} />
          </Fold>
          <p role="status">{hasTwoPeople(setup) ? '' : t('pass-and-play.needs-two')}</p>
          <button class="button primary" disabled={!hasTwoPeople(setup)}>{t(`play.${family}`)}</button>
        </form>
      {/if}
    </Page>
  {/snippet}
</Loading>

<style>
  .panel {
    --gap: 0.5rem;
    padding: 0.6rem;
  }
  .seat {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: 0.5rem;
  }
  p:empty {
    margin-top: -0.9rem;
  }
</style>
