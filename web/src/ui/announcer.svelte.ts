import { spoken } from '../i18n';

const KEPT = 30;

/** What a screen reader has been told lately. */
export const announcements: { id: number; text: string }[] = $state([]);

let count = 0;

export function announce(text: string): void {
  announcements.push({ id: count++, text: spoken(text) });
  if (announcements.length > KEPT) announcements.shift();
}

addEventListener('hashchange', () => (announcements.length = 0));
