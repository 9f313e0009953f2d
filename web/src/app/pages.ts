/** Every screen but the first is downloaded when it is first wanted. */
import { BackendError } from '../backend/error';
import { unsaved } from '../device/unsaved';
import { addMoreMessages } from '../i18n/language.svelte';
import { awaited } from './downloads';
import { version } from './hosting';
import type { Release } from './release';

/** For code that needs more messages than the first screen and a table do. */
export async function withMessages<Module>(code: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([code, addMoreMessages()]);
  return module;
}

export const PAGES = {
  table: () => import('../table/TablePage.svelte'),
  claimSeat: () => import('../table/ClaimSeat.svelte'),
  rules: () => import('../rules/RulesPage.svelte'),
  lesson: () => withMessages(import('../learn/LessonPage.svelte')),
  daily: () => withMessages(import('../daily/DailyPage.svelte')),
  deals: () => withMessages(import('../daily/DealsPage.svelte')),
  challenge: () => withMessages(import('../daily/ChallengePage.svelte')),
  puzzles: () => withMessages(import('../puzzles/PuzzlesPage.svelte')),
  review: () => withMessages(import('../review/ReviewPage.svelte')),
  companion: () => withMessages(import('../companion/CompanionPage.svelte')),
  evenings: () => withMessages(import('../evening/EveningsPage.svelte')),
  evening: () => withMessages(import('../evening/EveningPage.svelte')),
  organiserLink: () => withMessages(import('../evening/PersonalLink.svelte')),
  progress: () => withMessages(import('../progress/ProgressPage.svelte')),
  practise: () => withMessages(import('../progress/PractisePage.svelte')),
  backup: () => withMessages(import('../device/BackupPage.svelte')),
  import: () => withMessages(import('../review/ImportPage.svelte')),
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
