/** Every screen but the first is downloaded when it is first wanted. */
import { BackendError } from '../engine/error';
import { reloadIfReplaced } from '../hosts/replaced';

export const PAGES = {
  table: () => import('./AnyTable.svelte'),
  claimSeat: () => import('../screens/table/ClaimSeat.svelte'),
  rules: () => import('../screens/rules/RulesPage.svelte'),
  lesson: () => import('../screens/learn/LessonPage.svelte'),
  passAndPlay: () => import('../screens/home/PassAndPlayPage.svelte'),
  today: () => import('../screens/daily/TodayPage.svelte'),
  challenges: () => import('../screens/daily/ChallengesPage.svelte'),
  deals: () => import('../screens/daily/DealsPage.svelte'),
  challenge: () => import('../screens/daily/ChallengePage.svelte'),
  puzzles: () => import('../screens/puzzles/PuzzlesPage.svelte'),
  review: () => import('../screens/review/ReviewPage.svelte'),
  realCards: () => import('../screens/real-cards/RealCardsPage.svelte'),
  evenings: () => import('../screens/evening/EveningsPage.svelte'),
  evening: () => import('../screens/evening/EveningPage.svelte'),
  eveningNotices: () => import('../screens/evening/EveningNotices.svelte'),
  organiserLink: () => import('../screens/evening/PersonalLink.svelte'),
  progress: () => import('../screens/progress/ProgressPage.svelte'),
  practise: () => import('../screens/progress/PractisePage.svelte'),
  backup: () => import('../screens/backup/BackupPage.svelte'),
  open: () => import('../screens/open/OpenPage.svelte'),
};

export async function loadCode<Module>(load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch {
    await reloadIfReplaced();
    throw new BackendError('not-downloaded');
  }
}

/** Most visits go to the table, so it starts loading at the first touch, beside the engine. */
export function loadTableAtFirstTouch(): void {
  const load = (): void => void PAGES.table().catch(() => undefined);
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, load, { once: true });
}
