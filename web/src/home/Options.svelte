<!-- The rule set, house rules and bots for a new table. They are remembered for the next one. -->
<script lang="ts">
  import { FAMILIES, type Family } from '../api/catalogue';
  import { soloBackend } from '../backend';
  import type { Catalogue, Rules } from '../api/types';
  import { change, settings } from '../device/settings.svelte';
  import { t } from '../i18n';
  import Text from '../i18n/Text.svelte';
  import Awaited from '../ui/Awaited.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NameField from '../ui/NameField.svelte';
  import { startTable } from './start';

  let { family, against, onclose }: { family: Family; against: 'bots' | 'friends'; onclose: () => void } =
    $props();

  const NAMED = { ranking: ['king-high', 'two-high', 'reversed'], tribute: ['first-hand', 'every-hand'] };
  const id = $props.id();
  const chosen = $derived(settings.rules[family]);

  const choose = (rules: Rules): void => change({ rules: { ...settings.rules, [family]: rules } });
  const setRule = (key: string, value: string | number): void =>
    choose({ game: chosen.game, rules: { ...chosen.rules, [key]: value } });

  function start(event: SubmitEvent): void {
    event.preventDefault();
    void startTable(chosen, against);
  }
</script>

{#snippet options({ games, levels }: Catalogue)}
  {const rules = $derived({ ...games.find(({ game }) => game === chosen.game)?.rules, ...chosen.rules })}
  <Choice
    legend={t('rule-set')}
    values={FAMILIES[family]}
    value={chosen.game}
    label={(game) => t(`game-${game}.short`)}
    onchange={(game) => choose({ game, rules: {} })}
    note={t(`game-${chosen.game}.about`)}
  />
  <Choice
    legend={t('level')}
    values={levels.filter((level) => level !== 'random')}
    value={settings.level}
    label={(level) => t(`level-${level}`)}
    onchange={(level) => change({ level })}
  />
  {#each Object.entries(rules) as [key, value] (key)}
    {#if key === 'ranking' || key === 'tribute'}
      <Choice
        legend={t(`house-${key}`)}
        values={NAMED[key]}
        value={String(value)}
        label={(each) => t(`house-${key}.${each}`)}
        onchange={(each) => setRule(key, each)}
      />
      {#if key === 'ranking'}<p class="note"><Text text={t(`house-ranking.${value}-order`)} /></p>{/if}
    {:else}
      <label class="field">
        {t(`house-${key}`)}
        <input
          type="number"
          required
          min="1"
          max="100"
          {value}
          oninput={({ currentTarget: input }) => input.checkValidity() && setRule(key, input.valueAsNumber)}
        />
      </label>
    {/if}
  {/each}
{/snippet}

<Dialog title={against === 'friends' ? t('play.friends') : t('options')} {onclose}>
  <form {id} class="stack" onsubmit={start}>
    {#if against === 'friends'}<NameField />{/if}
    <Awaited load={() => soloBackend().catalogue()}>
      {#snippet children(known)}
        {#if against === 'friends'}
          <details>
            <summary>{t('options')}</summary>
            <div class="stack">{@render options(known)}</div>
          </details>
        {:else}
          {@render options(known)}
        {/if}
      {/snippet}
    </Awaited>
  </form>
  {#snippet actions()}
    <button class="button primary" form={id}>
      {t(against === 'friends' ? 'play.create' : `play.${family}`)}
    </button>
  {/snippet}
</Dialog>

<style>
  summary {
    padding-block: 0.5rem;
    font-weight: 650;
    cursor: pointer;
  }
  .note {
    margin-top: -0.5rem;
  }
</style>
