/** The player's own date, which every screen goes by. */
import { createSubscriber } from 'svelte/reactivity';

/** A date, as the days since 1 January 1970. A new one begins at the player's own midnight. */
export type Day = number;

const MS_A_DAY = 24 * 60 * 60 * 1000;
/** A timer set for midnight would miss it on a phone that sleeps, or that travels. */
const LOOK_EVERY_MS = 1000;

/** `month` counts from 0, and may run over into another year. */
export const dayAt = (year: number, month: number, date: number): Day =>
  Date.UTC(year, month, date) / MS_A_DAY;

export const dayOf = (time: Date): Day => dayAt(time.getFullYear(), time.getMonth(), time.getDate());

const dayNow = (): Day => dayOf(new Date());

const followClock = createSubscriber((update) => {
  let shown = dayNow();
  const timer = setInterval(() => {
    if (shown === dayNow()) return;
    shown = dayNow();
    update();
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
});

/** A screen that reads it is drawn again when the date changes. */
export function today(): Day {
  followClock();
  return dayNow();
}

/** Noon on that day, where the player is. */
export const dateOf = (day: Day): Date => new Date(1970, 0, 1 + day, 12);

/** Such as 2026-12-30. */
export const isoDate = (day: Day): string => new Date(day * MS_A_DAY).toISOString().slice(0, 10);

/** Null for anything that `isoDate` would not write. */
export function dayIn(text: string): Day | null {
  const day = Date.parse(text) / MS_A_DAY;
  return Number.isInteger(day) && day >= 0 && isoDate(day) === text ? day : null;
}
