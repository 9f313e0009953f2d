import { familyOf } from '../../engine/games';
import type { Game, Rules } from '../../engine/types';
import { change, settings } from '../../store/settings.svelte';
import { has, t } from '../../ui/words';

/** A rule set with the house rules last chosen for it on this device. */
export function chosenRules(game: Game): Rules {
  const current = settings.rules[familyOf(game)];
  return current.game === game ? current : { game, rules: settings.houseRules[game] ?? {} };
}

/** Makes this the rule set of its game's next match, and keeps the house rules of the one that it replaces. */
export function chooseRuleSet(game: Game): void {
  const replaced = settings.rules[familyOf(game)];
  change({
    rules: { ...settings.rules, [familyOf(game)]: chosenRules(game) },
    houseRules: { ...settings.houseRules, [replaced.game]: replaced.rules },
  });
}

export function chooseHouseRules({ game, rules }: Rules): void {
  const family = familyOf(game);
  if (settings.rules[family].game === game)
    change({ rules: { ...settings.rules, [family]: { game, rules } } });
  else change({ houseRules: { ...settings.houseRules, [game]: rules } });
}

/** The house rules in force, as a sentence or two. A choice that goes without saying has no message. */
export function houseRulesText({ rules, hands }: Rules & { hands?: number | null }): string {
  const sentences = Object.entries(rules).flatMap(([key, value]) => {
    // The numbers say how long a match is, but an evening's rounds have a number of hands instead.
    if (hands && (typeof value === 'number' || key === 'ending')) return [];
    const id = typeof value === 'number' ? `house-${key}.summary` : `house-${key}.${value}-note`;
    return has(id) ? [t(id, { [key]: value })] : [];
  });
  return sentences.join(' ');
}
