// The browser's own compression streams came only with Safari 16.4.
import { deflate, Inflate } from 'pako';
import { BackendError } from '../backend/error';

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

/** A record as it travels in a link. Such a link holds the finished hands and nothing that leads to the table. */
export function pack(record: string): string {
  const base64 = btoa(Array.from(deflate(shorten(record)), (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpack(packed: string): string {
  let size = 0;
  const inflater = new Inflate();
  inflater.onData = (chunk) => {
    checkSize((size += chunk.length));
    inflater.chunks.push(chunk);
  };
  try {
    const base64 = packed.replaceAll('-', '+').replaceAll('_', '/');
    inflater.push(
      Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
      true,
    );
  } catch {
    checkSize(size);
  }
  if (!inflater.ended || inflater.err) throw new BackendError('broken-link');
  return lengthen(new TextDecoder().decode(inflater.result));
}
