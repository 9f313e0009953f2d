import { familyOf } from '../api/catalogue';
import type { Game, Rules } from '../api/types';
import { change, settings } from '../device/settings.svelte';
import { has, t } from '../i18n';

/** A rule set with the house rules last chosen for it on this device. */
export function chosenRules(game: Game): Rules {
  const current = settings.rules[familyOf(game)];
  return current.game === game ? current : { game, rules: settings.houseRules[game] ?? {} };
}

/** Makes these the rules of their game's next match, and keeps those of the rule set that they replace. */
export function chooseRules(chosen: Rules): void {
  const family = familyOf(chosen.game);
  const replaced = settings.rules[family];
  change({
    rules: { ...settings.rules, [family]: chosen },
    houseRules: { ...settings.houseRules, [replaced.game]: replaced.rules, [chosen.game]: chosen.rules },
  });
}

/** The house rules in force, as a sentence or two. A choice that goes without saying has no message. */
export function houseRulesText({ rules }: Rules): string {
  const sentences = Object.entries(rules).flatMap(([key, value]) => {
    const id = typeof value === 'number' ? `house-${key}.summary` : `house-${key}.${value}-note`;
    return has(id) ? [t(id, { [key]: value })] : [];
  });
  return sentences.join(' ');
}
