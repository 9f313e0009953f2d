import type { Line, PadSheet } from './sheet';

const WIDTH = 840;
const MARGIN = 32;
const LINE = 48;
const LABEL_WIDTH = 130;
const COLOURS = { paper: '#fffcf4', ink: '#1d2b31', line: '#d6ccb6' };

/** Draws a pad as a picture to share. */
export function drawSheet(canvas: HTMLCanvasElement, { title, result, head, hands, foot }: PadSheet): void {
  const headings = result ? [title, result] : [title];
  canvas.width = WIDTH;
  canvas.height = 2 * MARGIN + LINE * (headings.length + 1.5 + hands.length + foot.length);
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';

  const room = WIDTH - 2 * MARGIN;
  const column = (room - LABEL_WIDTH) / head.cells.length;
  let top = MARGIN;

  /** Text that is too long for its `width` is squeezed. */
  const write = (text: string, left: number, width: number, font: string): void => {
    pen.font = `${font} Atkinson, sans-serif`;
    pen.fillStyle = COLOURS.ink;
    pen.fillText(text, left + width / 2, top + LINE / 2, width - 12);
  };
  const drawLine = ({ label, cells, endsRound }: Line, isBold: boolean): void => {
    const font = isBold ? '700 28px' : '400 28px';
    write(label, MARGIN, LABEL_WIDTH, font);
    cells.forEach((text, index) => write(text, MARGIN + LABEL_WIDTH + index * column, column, font));
    top += LINE;
    pen.fillStyle = isBold || endsRound ? COLOURS.ink : COLOURS.line;
    pen.fillRect(MARGIN, top - 1, room, 2);
  };

  for (const heading of headings) {
    write(heading, MARGIN, room, '700 36px');
    top += LINE;
  }
  top += LINE / 2;
  drawLine(head, true);
  for (const line of hands) drawLine(line, false);
  for (const line of foot) drawLine(line, true);
}
