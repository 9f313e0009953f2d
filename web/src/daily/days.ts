/** A date, as the days since 1 January 1970. A new one begins at the player's own midnight. */
export type Day = number;

const MS_A_DAY = 24 * 60 * 60 * 1000;

/** `month` counts from 0, and may run over into another year. */
export const dayAt = (year: number, month: number, date: number): Day =>
  Date.UTC(year, month, date) / MS_A_DAY;

export function today(): Day {
  const now = new Date();
  return dayAt(now.getFullYear(), now.getMonth(), now.getDate());
}

/** Noon on that day, where the player is. */
export const dateOf = (day: Day): Date => new Date(1970, 0, 1 + day, 12);
