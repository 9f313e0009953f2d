import { decimal } from '../i18n';
import type { Unit } from '../review/explanation';

/** A loss per choice is small, so it is shown for a hundred choices. A chance then counts in hands. */
export const CHOICES_SHOWN = 100;

export const perHundred = (loss: number): string => decimal(loss * CHOICES_SHOWN);

/** An average result, fine enough to tell a good month from a bad one. */
export const averageFigure = (unit: Unit, value: number): string =>
  unit === 'chance' ? `${Math.round(value * 100) || 0}%` : decimal(Math.round(value * 100) / 100 || 0, 2);
