<script lang="ts">
  import { GAMES } from '../api/catalogue';
  import type { Catalogue, Game } from '../api/types';
  import { newToken } from '../backend/token';
  import { askToKeepStorage } from '../device/logs';
  import { t } from '../i18n';
  import { go } from '../router.svelte';
  import NumberRule from '../rules/NumberRule.svelte';
  import { attempt } from '../ui/attempt.svelte';
  import Choice from '../ui/Choice.svelte';
  import { createEvening, type NewEvening } from './api';
  import { MOST_NAME_LETTERS, MOST_ROUNDS, MOST_TABLES } from './limits';
  import { storeEvening } from './stored';

  let { catalogue }: { catalogue: Catalogue } = $props();

  const CARDS = ['phones', 'same', 'some-real', 'all-real'] as const;
  const ANY_HANDS = ['1', '2', '4', '6', '8', '12'];
  /** Treikort is played in threes. */
  const HANDS_IN_THREES = ['3', '6', '9', '12'];
  const FITS_EVERY_GAME = '6';

  let title = $state('');
  let game: Game = $state('alkort');
  let rounds = $state(6);
  let partners: 'rotate' | 'stay' = $state('rotate');
  let cards: (typeof CARDS)[number] = $state('phones');
  let realTables = $state(1);
  let chosenHands = $state('4');
  let chosenRules: Record<string, string> = $state({});

  const setup = $derived(catalogue.games.find((each) => each.game === game));
  const lengths = $derived(setup?.tricks_for_pope ? HANDS_IN_THREES : ANY_HANDS);
  const hands = $derived(lengths.includes(chosenHands) ? chosenHands : FITS_EVERY_GAME);
  /** The house rules that are numbers say how long a match is, and here the hands do that. */
  const houseRules = $derived(
    setup?.house_rules.flatMap(({ key, values }) => (values.kind === 'choice' ? [{ key, ...values }] : [])) ??
      [],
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
      real_tables: { phones: 0, same: 0, 'some-real': realTables, 'all-real': MOST_TABLES }[cards],
    };
    const plan = JSON.stringify(evening);
    if (unanswered?.plan !== plan) unanswered = { plan, token: newToken() };
    const { token } = unanswered;
    void attempt(async (left) => {
      const id = await createEvening(evening, token);
      askToKeepStorage();
      storeEvening(id, { token, title, updated: Date.now() });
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
  <Choice
    legend={t('evening-cards')}
    values={CARDS}
    value={cards}
    label={(each) => t(`evening-cards.${each}`)}
    onchange={(each) => (cards = each)}
    note={t(`evening-cards.${cards}-note`)}
  />
  {#if cards === 'some-real'}
    <NumberRule
      label={t('evening-new.real-tables')}
      least={1}
      most={MOST_TABLES}
      value={realTables}
      onchange={(count) => (realTables = count)}
    />
  {/if}
  <button class="button primary">{t('evening-new.create')}</button>
</form>
