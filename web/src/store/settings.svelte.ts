import { prefersReducedMotion } from 'svelte/motion';
import * as v from 'valibot';
import { FAMILIES, type Family, familyOf, GAMES } from '../engine/games';
import type { Game, Rules } from '../engine/types';
import { readJson, writeJson } from './storage';

export const LANGUAGES = ['en', 'is'] as const;
export const THEMES = ['auto', 'light', 'dark'] as const;
/** How long things take, relative to normal. With `tap`, a finished trick also waits to be dismissed. */
export const PACES = { tap: 1.2, slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

const KEY = 'settings';
const FORMAT = 1;

const houseRules = v.record(v.string(), v.union([v.string(), v.number()])) as v.GenericSchema<
  unknown,
  Rules['rules']
>;

const rulesOf = (family: Family): v.GenericSchema<unknown, Rules> =>
  v.fallback(v.object({ game: v.picklist(FAMILIES[family]), rules: houseRules }), () => ({
    game: family,
    rules: {},
  }));

const byFamily = v.object({ alkort: rulesOf('alkort'), treikort: rulesOf('treikort') });

const levels = v.object({ opponents: v.string(), partner: v.string() });
export type Levels = v.InferOutput<typeof levels>;

/** 0.2 had one level for every bot. A weak partner was never what anyone wanted of it. */
function levelsOfEarlier(level: unknown): Record<Family, Levels> {
  const opponents = typeof level === 'string' ? level : 'regular';
  const both = { opponents, partner: opponents === 'expert' ? 'expert' : 'regular' };
  return { alkort: both, treikort: { ...both } };
}

/** One place at a shared device. It keeps its person's name while a bot of that `level` has it. */
const place = v.object({ name: v.string(), level: v.nullable(v.string()) });

/** A setting that is missing, or of the wrong kind, has its default. */
const Settings = v.object({
  language: v.fallback(v.picklist(LANGUAGES), navigator.language.startsWith('is') ? 'is' : 'en'),
  theme: v.fallback(v.picklist(THEMES), 'auto'),
  speed: v.fallback(v.picklist(Object.keys(PACES) as (keyof typeof PACES)[]), 'normal'),
  fourColours: v.fallback(v.boolean(), false),
  sound: v.fallback(v.boolean(), false),
  /** Whether the player's last card of a hand plays itself. */
  autoLastCard: v.fallback(v.boolean(), true),
  /** Whether a clear mistake against bots is held back for another think. */
  tutor: v.fallback(v.boolean(), false),
  /** Whether a page in the background says that a table waits for the player. */
  notify: v.fallback(v.boolean(), false),
  name: v.fallback(v.string(), ''),
  levels: v.fallback(v.object({ alkort: levels, treikort: levels }), () => levelsOfEarlier(null)),
  /** Who last played on this device together, clockwise, and with what help. */
  passAndPlay: v.fallback(
    v.object({ places: v.array(place), hints: v.boolean(), takeBack: v.boolean() }),
    () => ({
      places: [],
      hints: false,
      takeBack: false,
    }),
  ),
  /** The rule set and house rules last chosen for each game. */
  rules: v.fallback(byFamily, () => v.parse(byFamily, {})),
  /** The house rules of each rule set, for when it is chosen again. */
  houseRules: v.fallback(v.record(v.picklist(GAMES), houseRules), () => ({})),
  /** The rule set last chosen under "Play with real cards". */
  realCardsGame: v.fallback(v.picklist(GAMES), 'alkort'),
});

export type Settings = v.InferOutput<typeof Settings>;

const fieldsOf = (stored: unknown): Record<string, unknown> =>
  v.is(v.looseObject({}), stored) ? stored : {};

export function settingsIn(stored: unknown): Settings {
  const fields = fieldsOf(stored);
  return v.parse(Settings, { levels: levelsOfEarlier(fields['level']), ...fields });
}

export const settings: Settings = $state(settingsIn(readJson(KEY)));

export function change(fields: Partial<Settings>): void {
  Object.assign(settings, fields);
  writeJson(KEY, { format: FORMAT, ...fieldsOf(readJson(KEY)), ...fields });
}

export const levelsFor = (game: Game): Levels => settings.levels[familyOf(game)];

addEventListener(
  'storage',
  ({ key }) => key?.endsWith(KEY) && Object.assign(settings, settingsIn(readJson(KEY))),
);

/** The length of a movement that takes `ms` at normal speed. */
export const motionMs = (ms: number): number =>
  prefersReducedMotion.current ? 0 : ms * PACES[settings.speed];
