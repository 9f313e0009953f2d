import { prefersReducedMotion } from 'svelte/motion';
import type { Family } from '../api/catalogue';
import type { Game, Rules } from '../api/types';
import { load, save } from './storage';

export const LANGUAGES = ['en', 'is'] as const;
export const THEMES = ['auto', 'light', 'dark'] as const;
/** How long things take, relative to normal. With `tap`, a finished trick also waits to be dismissed. */
export const PACES = { tap: 1.2, slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

export interface Settings {
  language: (typeof LANGUAGES)[number];
  theme: (typeof THEMES)[number];
  speed: keyof typeof PACES;
  fourColours: boolean;
  sound: boolean;
  /** Whether the player's last card of a hand plays itself. */
  autoLastCard: boolean;
  /** Whether a clear mistake against bots is held back for another think. */
  tutor: boolean;
  chatMuted: boolean;
  /** Whether a page in the background says that a table waits for the player. */
  notify: boolean;
  name: string;
  level: string;
  /** The rule set and house rules last chosen for each game. */
  rules: Record<Family, Rules>;
  /** The house rules of each rule set, for when it is chosen again. */
  houseRules: Partial<Record<Game, Rules['rules']>>;
  /** The rule set last chosen under "Play with real cards". */
  realCardsGame: Game;
}

export const settings: Settings = $state({
  language: navigator.language.startsWith('is') ? 'is' : 'en',
  theme: 'auto',
  speed: 'normal',
  fourColours: false,
  sound: false,
  autoLastCard: true,
  tutor: false,
  chatMuted: false,
  notify: false,
  name: '',
  level: 'regular',
  rules: { alkort: { game: 'alkort', rules: {} }, treikort: { game: 'treikort', rules: {} } },
  houseRules: {},
  realCardsGame: 'alkort',
  ...load<Settings>('settings'),
});

export function change(fields: Partial<Settings>): void {
  Object.assign(settings, fields);
  save('settings', fields);
}

export function reloadSettings(): void {
  Object.assign(settings, load<Settings>('settings'));
}

addEventListener('storage', reloadSettings);

/** The length of a movement that takes `ms` at normal speed. */
export const motionMs = (ms: number): number =>
  prefersReducedMotion.current ? 0 : ms * PACES[settings.speed];
