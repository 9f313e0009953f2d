import { decimal } from '../../ui/words';
import type { Unit } from '../../board/explanation';

/** An average result, fine enough to tell a good month from a bad one. */
export const averageFigure = (unit: Unit, value: number): string =>
  unit === 'chance' ? `${Math.round(value * 100) || 0}%` : decimal(Math.round(value * 100) / 100 || 0, 2);
