/** How large the type on the wall can be, and how many items a page then holds. */

/** As shares of the screen's height. The last is the smallest that can be read from the back of a room. */
const TYPE_SIZES = [0.055, 0.046, 0.038, 0.032, 0.027];
const SMALLEST_PX = 15;
const COLUMN_GAP_EM = 1;
/** A name gets this much room for each letter, within limits. */
const LETTER_EM = 0.58;
const [FEWEST_LETTERS, MOST_LETTERS] = [8, 26];

/** In pixels. */
export interface Room {
  width: number;
  height: number;
  screenHeight: number;
}

/** In ems. The `heading` is above each column. */
export interface ItemSize {
  width: number;
  height: number;
  heading?: number;
}

export interface Page<Item> {
  fontSize: number;
  columns: Item[][];
  /** The most that a page has, so that the last page's are no wider. */
  columnCount: number;
}

export const widthOfNames = (names: string[]): number =>
  LETTER_EM * Math.min(MOST_LETTERS, Math.max(FEWEST_LETTERS, ...names.map((name) => name.length)));

export function inGroupsOf<Item>(size: number, items: Item[]): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, group) => items.slice(group * size, (group + 1) * size));
}

/** One page in the largest type that allows it, or else several in the smallest. */
export function pagesOf<Item>(items: Item[], size: ItemSize, room: Room): Page<Item>[] {
  const gridAt = (share: number) => {
    const fontSize = Math.max(SMALLEST_PX, share * room.screenHeight);
    const columns = Math.floor((room.width / fontSize + COLUMN_GAP_EM) / (size.width + COLUMN_GAP_EM));
    const rows = Math.floor((room.height / fontSize - (size.heading ?? 0)) / size.height);
    return { fontSize, columns, rows };
  };
  const fitting = TYPE_SIZES.map(gridAt).find(
    ({ columns, rows }) => rows > 0 && columns * rows >= items.length,
  );
  const { fontSize, columns, rows } = fitting ?? gridAt(Math.min(...TYPE_SIZES));
  const [mostColumns, mostRows] = [Math.max(1, columns), Math.max(1, rows)];
  const columnCount = Math.min(mostColumns, Math.ceil(items.length / mostRows));
  const evenRows = Math.min(mostRows, Math.ceil(items.length / columnCount));
  if (!items.length) return [];
  return inGroupsOf(columnCount, inGroupsOf(evenRows, items)).map((columns) => ({
    fontSize,
    columns,
    columnCount,
  }));
}
