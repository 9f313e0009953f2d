import type { Seat, SeatInfo } from '../../engine/types';
import { t } from '../../ui/words';

/** The name of the person who has the seat or is waiting for it, which may be empty; else null. */
export const personIn = ({ name, next_name }: SeatInfo): string | null => name ?? next_name;

/** Someone who gave no name goes by his seat. */
export const nameOf = (name: string | null, seat: Seat): string => name || t(`seat-${seat}`);
