import { BackendError } from '../../engine/error';

const LIMIT_MEBIBYTES = 1;

export function checkSize(bytes: number): void {
  if (bytes > LIMIT_MEBIBYTES << 20)
    throw new BackendError('too-large', 'too large', { mebibytes: LIMIT_MEBIBYTES });
}

/**
 * A link to a hand of Treikort needs the hands that made its Pope, so each of these cards travels as one character.
 * They are control characters, which no record may hold. Links rest on the order of both lists.
 */
const SHORT_CARDS = 'QC 2S KD 2H 4C 8S 9H 9D AC AD AH AS JC JD JH JS 6C 6D 6H 6S 8C 8D 8H 7C 7D 7H 7S'.split(
  ' ',
);
const MARKS = SHORT_CARDS.map((_, index) => String.fromCharCode(index < 9 ? index : index + 5));
const ANY_CARD = `(?:${SHORT_CARDS.join('|')})`;
const RUN_OF_CARDS = new RegExp(`\\b${ANY_CARD}(?: ${ANY_CARD})*\\b`, 'g');
const RUN_OF_MARKS = new RegExp(`[${MARKS.join('')}]+`, 'g');

function shorten(record: string): string {
  const markOf = (card: string): string | undefined => MARKS[SHORT_CARDS.indexOf(card)];
  return record.replace(RUN_OF_CARDS, (run) => run.split(' ').map(markOf).join(''));
}

function lengthen(text: string): string {
  const cardOf = (mark: string): string | undefined => SHORT_CARDS[MARKS.indexOf(mark)];
  return text.replace(RUN_OF_MARKS, (run) => Array.from(run, cardOf).join(' '));
}

/**
 * Some messengers end a link after about 300 characters without a hyphen. A hyphen is also one of the link's
 * own digits, so the added ones are known by their places. Earlier links have no mark, and begin with a letter.
 */
const HYPHENATED = '3-';
const RUN = 150;

const hyphenated = (digits: string): string =>
  HYPHENATED + digits.replace(new RegExp(`.{${RUN}}(?=.)`, 'g'), '$&-');

const withoutAddedHyphens = (packed: string): string =>
  packed.startsWith(HYPHENATED)
    ? packed.slice(HYPHENATED.length).replace(new RegExp(`(.{${RUN}})-`, 'g'), '$1')
    : packed;

/** A record as it travels in a link. Such a link holds the finished hands and nothing that leads to the table. */
export async function pack(record: string): Promise<string> {
  const deflated = new Blob([shorten(record)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return hyphenated(base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''));
}

export async function unpack(packed: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      checkSize((size += chunk.length));
      onward.enqueue(chunk);
    },
  });
  try {
    const base64 = withoutAddedHyphens(packed).replaceAll('-', '+').replaceAll('_', '/');
    const deflated = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]).stream();
    const inflated = deflated.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit);
    return lengthen(await new Response(inflated).text());
  } catch {
    checkSize(size);
    throw new BackendError('broken-link');
  }
}
