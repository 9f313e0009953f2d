<!-- A field for each house rule that the engine offers for a rule set. -->
<script lang="ts">
  import type { Catalogue, Rules } from '../../engine/types';
  import { has, t } from '../../ui/words';
  import Choice from '../../ui/Choice.svelte';
  import { chooseHouseRules } from './house-rules';
  import NumberRule from './NumberRule.svelte';

  let { catalogue, chosen }: { catalogue: Catalogue; chosen: Rules } = $props();

  const all = $derived(catalogue.games.find(({ game }) => game === chosen.game)?.house_rules ?? []);
  /** These are remembered for every later match, but a first Pope is chosen for one. */
  const offered = $derived(all.filter(({ key }) => key !== 'first-pope'));
  const set: Record<string, string | number> = $derived(chosen.rules);

  const choose = (key: string, value: string | number): void =>
    chooseHouseRules({ game: chosen.game, rules: { ...chosen.rules, [key]: value } });
</script>

{#each offered as { key, values } (`${chosen.game} ${key}`)}
  {const value = $derived(set[key] ?? values.default)}
  {#if values.kind === 'choice'}
    {const order = $derived(`house-${key}.${value}-order`)}
    <Choice
      legend={t(`house-${key}`)}
      values={values.choices}
      value={String(value)}
      label={(each) => t(`house-${key}.${each}`)}
      onchange={(each) => choose(key, each)}
      note={has(order) ? t(order) : ''}
    />
  {:else}
    <NumberRule
      label={t(`house-${key}`)}
      least={values.least}
      most={values.most}
      value={Number(value)}
      onchange={(number) => choose(key, number)}
    />
  {/if}
{/each}
