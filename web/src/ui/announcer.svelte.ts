import { spoken } from './words';

const KEPT = 30;

/** What a screen reader has been told lately. */
export const announcements: { id: number; text: string }[] = $state([]);

let count = 0;

export function announce(text: string): void {
  announcements.push({ id: count++, text: spoken(text) });
  if (announcements.length > KEPT) announcements.shift();
}

export function forgetAnnouncements(): void {
  announcements.length = 0;
}

addEventListener('hashchange', forgetAnnouncements);
