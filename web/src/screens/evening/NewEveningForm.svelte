<script lang="ts">
  import { GAMES } from '../../engine/games';
  import type { Catalogue, Game } from '../../engine/types';
  import { DeviceEvening } from '../../hosts/device/evening';
  import { canRunEngine } from '../../hosts/device/support';
  import { hasServer } from '../../hosts/hosting';
  import type { NewEvening } from '../../hosts/evening-host';
  import { createServerEvening } from '../../hosts/server/evening';
  import { newToken } from '../../hosts/server/token';
  import { askToKeepStorage } from '../../store/database';
  import { OWNER } from '../../store/matches';
  import { t } from '../../ui/words';
  import { go } from '../../ui/router.svelte';
  import NumberRule from '../rules/NumberRule.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { ALL_TABLES, MOST_NAME_LETTERS, MOST_ROUNDS } from './limits';
  import { noteJoined, useToken } from './stored';

  let { catalogue }: { catalogue: Catalogue } = $props();

  const ON_SERVER = ['phones', 'same', 'some-real', 'all-real'] as const;
  const CARDS = canRunEngine ? ([...ON_SERVER, 'device'] as const) : ON_SERVER;
  const ANY_HANDS = ['1', '2', '4', '6', '8', '12'];
  /** Treikort is played in threes. */
  const HANDS_IN_THREES = ['3', '6', '9', '12'];
  const FITS_EVERY_GAME = '6';

  let title = $state('');
  let game: Game = $state('alkort');
  let rounds = $state(6);
  let partners: 'rotate' | 'stay' = $state('rotate');
  let cards: (typeof CARDS)[number] = $state(
    hasServer && (navigator.onLine || !canRunEngine) ? 'phones' : 'device',
  );
  let realTables = $state(1);
  let chosenHands = $state('4');
  let chosenRules: Record<string, string> = $state({});

  const setup = $derived(catalogue.games.find((each) => each.game === game));
  const lengths = $derived(setup?.tricks_for_pope ? HANDS_IN_THREES : ANY_HANDS);
  const hands = $derived(lengths.includes(chosenHands) ? chosenHands : FITS_EVERY_GAME);
  /** Here the number of hands says when a match ends, and everyone begins alike. */
  const NOT_FOR_EVENINGS = ['ending', 'first-pope'];
  const houseRules = $derived(
    setup?.house_rules.flatMap(({ key, values }) =>
      values.kind === 'choice' && !NOT_FOR_EVENINGS.includes(key) ? [{ key, ...values }] : [],
    ) ?? [],
  );

  /** The last request that has had no answer. Made again with its token, it gives the same evening. */
  let unanswered: { plan: string; token: string } | undefined;

  function create(event: SubmitEvent): void {
    event.preventDefault();
    const evening: NewEvening = {
      game,
      rules: Object.fromEntries(houseRules.map((rule) => [rule.key, chosenRules[rule.key] ?? rule.default])),
      title,
      rounds,
      hands: Number(hands),
      partners,
      same_cards: cards === 'same',
      real_tables: {
        phones: 0,
        same: 0,
        'some-real': realTables,
        'all-real': ALL_TABLES,
        device: ALL_TABLES,
      }[cards],
    };
    const plan = JSON.stringify(evening);
    if (unanswered?.plan !== plan) unanswered = { plan, token: newToken() };
    const isOnDevice = cards === 'device';
    const token = isOnDevice ? OWNER : unanswered.token;
    void attempt(async (left) => {
      const id = await (isOnDevice ? DeviceEvening.create(evening) : createServerEvening(evening, token));
      askToKeepStorage();
      await useToken(id, token);
      await noteJoined(id, title);
      if (!left.aborted) go(`e/${id}`);
    });
  }
</script>

<form class="panel stack" onsubmit={create}>
  <label class="field">
    {t('evening-new.title')}
    <input maxlength={MOST_NAME_LETTERS} autocomplete="off" bind:value={title} />
  </label>
  <label class="field">
    {t('rule-set')}
    <select bind:value={game}>
      {#each GAMES as each (each)}<option value={each}>{t(`game-${each}`)}</option>{/each}
    </select>
  </label>
  {#each houseRules as rule (rule.key)}
    <Choice
      legend={t(`house-${rule.key}`)}
      values={rule.choices}
      value={chosenRules[rule.key] ?? rule.default}
      label={(each) => t(`house-${rule.key}.${each}`)}
      onchange={(each) => (chosenRules[rule.key] = each)}
    />
  {/each}
  <NumberRule
    label={t('evening-new.rounds')}
    least={1}
    most={MOST_ROUNDS}
    value={rounds}
    onchange={(count) => (rounds = count)}
  />
  <Choice
    legend={t('evening-new.hands')}
    values={lengths}
    value={hands}
    label={String}
    onchange={(count) => (chosenHands = count)}
  />
  {#if setup?.partners}
    <Choice
      legend={t('partners')}
      values={['rotate', 'stay'] as const}
      value={partners}
      label={(each) => t(`evening-partners.${each}`)}
      onchange={(each) => (partners = each)}
    />
  {/if}
  {#if hasServer}<Choice
      legend={t('evening-cards')}
      values={CARDS}
      value={cards}
      label={(each) => t(`evening-cards.${each}`)}
      onchange={(each) => (cards = each)}
      note={t(`evening-cards.${cards}-note`)}
    />{/if}
  {#if cards === 'some-real'}
    <NumberRule
      label={t('evening-new.real-tables')}
      least={1}
      most={ALL_TABLES - 1}
      value={realTables}
      onchange={(count) => (realTables = count)}
    />
  {/if}
  <button class="button primary">{t('evening-new.create')}</button>
</form>
