import { cubicOut } from 'svelte/easing';
import type { TransitionConfig } from 'svelte/transition';
import type { Card, Seat } from '../engine/types';
import { motionMs } from '../store/settings.svelte';

const FLIGHT_MS = 380;

/** Where the card that the player has just chosen lay in his hand. */
let departure: { card: Card; from: DOMRect } | undefined;

export function noteDeparture(card: Card, element: Element): void {
  departure = { card, from: element.getBoundingClientRect() };
}

/** Flies a card on the cloth from or to its place in the hand, a seat, or the stock for no seat. */
export function flight(
  node: Element,
  { seat, card }: { seat: Seat | null; card?: Card | null },
): TransitionConfig {
  const here = node.getBoundingClientRect();
  const held = card && departure?.card === card ? departure.from : undefined;
  if (held) departure = undefined;
  const there =
    held ?? document.querySelector(`[data-anchor="${seat ?? 'stock'}"]`)?.getBoundingClientRect() ?? here;
  const x = there.x + there.width / 2 - (here.x + here.width / 2);
  const y = there.y + there.height / 2 - (here.y + here.height / 2);
  return {
    duration: motionMs(FLIGHT_MS),
    easing: cubicOut,
    css: (near, far) =>
      `transform: translate(${x * far}px, ${y * far}px) scale(${held ? 1 : 0.4 + 0.6 * near});` +
      `opacity: ${held ? 1 : Math.min(1, near * 4)}`,
  };
}
