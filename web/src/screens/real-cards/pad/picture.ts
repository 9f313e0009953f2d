import type { SheetLine, PadSheet } from './sheet';

const LEAST_WIDTH = 840;
const MARGIN = 32;
const LINE = 48;
/** From one line of a wrapped text to the next. */
const LEADING = 38;
const PADDING = 16;
const LABEL_WIDTH = 130;
const FONTS = { heading: '700 36px', bold: '700 28px', plain: '400 28px' };
const COLOURS = { paper: '#fffcf4', ink: '#1d2b31', line: '#d6ccb6' };

type Pen = CanvasRenderingContext2D;

function widthOf(pen: Pen, text: string, font: string): number {
  pen.font = `${font} Atkinson, sans-serif`;
  return pen.measureText(text).width + PADDING;
}

function wrapped(pen: Pen, text: string, font: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(pen, longer, font) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Gives the height that it took. */
function paint(pen: Pen, { title, result, head, hands, foot }: PadSheet, room: number): number {
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const column = (room - LABEL_WIDTH) / head.cells.length;
  let top = MARGIN;

  const write = (text: string, left: number, width: number, font: string): number => {
    const lines = wrapped(pen, text, font, width);
    pen.font = `${font} Atkinson, sans-serif`;
    pen.fillStyle = COLOURS.ink;
    lines.forEach((line, index) => pen.fillText(line, left + width / 2, top + LINE / 2 + index * LEADING));
    return LINE + (lines.length - 1) * LEADING;
  };
  const drawLine = ({ label, cells, endsRound }: SheetLine, isBold: boolean): void => {
    const font = isBold ? FONTS.bold : FONTS.plain;
    const heights = cells.map((text, index) =>
      write(text, MARGIN + LABEL_WIDTH + index * column, column, font),
    );
    top += Math.max(write(label, MARGIN, LABEL_WIDTH, font), ...heights);
    pen.fillStyle = isBold || endsRound ? COLOURS.ink : COLOURS.line;
    pen.fillRect(MARGIN, top - 1, room, 2);
  };

  for (const heading of result ? [title, result] : [title])
    top += write(heading, MARGIN, room, FONTS.heading);
  top += LINE / 2;
  drawLine(head, true);
  for (const line of hands) drawLine(line, false);
  for (const line of foot) drawLine(line, true);
  return top + MARGIN;
}

/** Draws a pad as a picture to share. Long names wrap between words, and a long word widens the picture. */
export function drawSheet(canvas: HTMLCanvasElement, sheet: PadSheet): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const names = sheet.head.cells;
  const column = Math.max(
    ...names.flatMap((name) => name.split(' ')).map((word) => widthOf(pen, word, FONTS.bold)),
  );
  const room = Math.max(LEAST_WIDTH - 2 * MARGIN, LABEL_WIDTH + names.length * Math.ceil(column));
  canvas.width = room + 2 * MARGIN;
  // The first painting only measures, since a canvas is cleared when it changes size.
  canvas.height = paint(pen, sheet, room);
  paint(pen, sheet, room);
}
