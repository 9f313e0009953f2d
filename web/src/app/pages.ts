/** Every screen but the first is downloaded when it is first wanted. */
import { BackendError } from '../backend/error';
import { unsaved } from '../device/unsaved';
import { addGatherings } from '../i18n/language.svelte';
import { awaited } from './downloads';
import { version } from './hosting';
import type { Release } from './release';

/** Code for real cards or for an evening comes with its messages, which the first screen does without. */
export async function forGatherings<Module>(code: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([code, addGatherings()]);
  return module;
}

export const PAGES = {
  table: () => import('../table/TablePage.svelte'),
  claimSeat: () => import('../table/ClaimSeat.svelte'),
  rules: () => import('../rules/RulesPage.svelte'),
  lesson: () => import('../learn/LessonPage.svelte'),
  daily: () => import('../daily/DailyPage.svelte'),
  deals: () => import('../daily/DealsPage.svelte'),
  challenge: () => import('../daily/ChallengePage.svelte'),
  puzzles: () => import('../puzzles/PuzzlesPage.svelte'),
  review: () => import('../review/ReviewPage.svelte'),
  companion: () => forGatherings(import('../companion/CompanionPage.svelte')),
  evenings: () => forGatherings(import('../evening/EveningsPage.svelte')),
  evening: () => forGatherings(import('../evening/EveningPage.svelte')),
  organiserLink: () => forGatherings(import('../evening/PersonalLink.svelte')),
  progress: () => import('../progress/ProgressPage.svelte'),
  practise: () => import('../progress/PractisePage.svelte'),
  backup: () => import('../device/BackupPage.svelte'),
  import: () => import('../review/ImportPage.svelte'),
};

/** The version that the host has now. */
export const hostsRelease = async (): Promise<Release> =>
  (await fetch('release.json', { cache: 'no-cache' })).json();

export async function loadCode<Module>(load: () => Promise<Module>): Promise<Module> {
  try {
    return await awaited(load());
  } catch {
    // A tab with no service worker can outlive its files on the host. The new version shows the same address.
    const release = await hostsRelease().catch(() => null);
    const isReplaced = release && release.version !== version && !navigator.serviceWorker?.controller;
    if (isReplaced && !unsaved.isAnything) location.reload();
    throw new BackendError('not-downloaded');
  }
}

export const loadEveryPage = (): Promise<unknown> => Promise.all(Object.values(PAGES).map((load) => load()));

/** Most visits go to the table, so it starts loading at the first touch, beside the engine. */
export function loadTableAtFirstTouch(): void {
  const load = (): void => void awaited(PAGES.table()).catch(() => undefined);
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, load, { once: true });
}
