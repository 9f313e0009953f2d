<script lang="ts">
  import { FAMILIES, type Family } from '../../engine/games';
  import { settings } from '../../store/settings.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { t } from '../../ui/words';
  import { chooseRuleSet } from '../rules/house-rules';

  let { family }: { family: Family } = $props();
  const { game } = $derived(settings.rules[family]);
</script>

<Choice
  legend={t('rule-set')}
  values={FAMILIES[family]}
  value={game}
  label={(each) => t(`game-${each}.short`)}
  onchange={chooseRuleSet}
  note={t(`game-${game}.about`)}
/>
