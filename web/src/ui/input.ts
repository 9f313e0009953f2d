/**
 * Input acts only on what the player saw when he began it. This holds for every screen, by two rules:
 *
 * - A gesture is a press with the presses that follow hard upon it: a double tap, a held key, or typing.
 *   It belongs to the control that it began on, and does nothing to any other.
 * - A control that has only just appeared cannot have been aimed at. `input.css` lets pointers through it.
 */
import './input.css';

/** A pause of this length ends a run of taps, or of Enters. A mouse has the system's own setting. */
const PRESS_GAP_MS = 500;
/** People look for their words, and for the keys. */
const TYPING_GAP_MS = 5000;
/** How far apart the two halves of a double tap can land. */
const FINGER_PX = 32;

const ACTING_KEYS = ['Enter', ' ', 'Escape'];
const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=file])';

/** A control and what it said, since "Bot" that has become "Remove" is not what was aimed at. */
interface Aim {
  control: Element | null;
  label: string;
}

let aim: Aim = { control: null, label: '' };
let origin = { x: 0, y: 0 };
let lastTap: PointerEvent | undefined;
let lastActingKey: KeyboardEvent | undefined;
let lastLetter: KeyboardEvent | undefined;
let typedAt = -Infinity;
let pointing = true;
/** Whether the next click comes from a pointer that was seen going down, and not from a screen reader. */
let isPressed = false;

function aimAt(target: EventTarget | null): Aim {
  if (!(target instanceof Element)) return { control: null, label: '' };
  const control = target.closest('label') ?? target.closest('button, a, summary, input');
  return { control, label: control?.textContent ?? '' };
}

function isAimedAt(target: EventTarget | null): boolean {
  const { control, label } = aimAt(target);
  return control === aim.control && label === aim.label;
}

function beginGesture({ target, clientX, clientY }: MouseEvent): void {
  aim = aimAt(target);
  origin = { x: clientX, y: clientY };
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const isSoonAfter = (earlier: Event, later: Event): boolean =>
  later.timeStamp - earlier.timeStamp < PRESS_GAP_MS;

function continuesTaps(tap: PointerEvent): boolean {
  if (!lastTap || !isSoonAfter(lastTap, tap)) return false;
  return Math.hypot(tap.screenX - lastTap.screenX, tap.screenY - lastTap.screenY) < FINGER_PX;
}

function onPointerDown(event: PointerEvent): void {
  [typedAt, lastActingKey, isPressed] = [-Infinity, undefined, true];
  if (event.pointerType === 'mouse') lastTap = undefined;
  else {
    if (!continuesTaps(event)) beginGesture(event);
    lastTap = event;
  }
}

/** Unlike a pointer event, a mouse event counts its clicks. */
function onMouseDown(event: MouseEvent): void {
  if (!lastTap && event.detail < 2) beginGesture(event);
}

function onClick(event: MouseEvent): void {
  // The click of a key or of a screen reader has no count.
  pointing = event.detail > 0;
  // If the screen has not changed under it, a finger may well end on the control next to where it began.
  const hasChanged = pointing && isPressed && !isAimedAt(document.elementFromPoint(origin.x, origin.y));
  if (hasChanged && !isAimedAt(event.target)) swallow(event);
  else aim = aimAt(event.target);
  isPressed = false;
}

function onKeyDown(event: KeyboardEvent): void {
  const inField = event.target instanceof Element && event.target.matches(TEXT_FIELDS);
  pointing = false;
  if (!ACTING_KEYS.includes(event.key)) {
    lastActingKey = undefined;
    if (event.key === 'Tab' || (event.key.startsWith('Arrow') && !inField)) typedAt = -Infinity;
    else if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) noteLetter(event, inField);
  } else if (isStray(event, inField)) {
    swallow(event);
  }
}

/** One letter on its own, outside a field, is a slip of the finger. */
function noteLetter(event: KeyboardEvent, inField: boolean): void {
  const followsAnother = lastLetter !== undefined && isSoonAfter(lastLetter, event);
  if (inField || isTyping() || followsAnother) typedAt = event.timeStamp;
  lastLetter = event;
}

/** Whether Enter, Space or Escape belongs to a gesture that began on something else. */
function isStray(event: KeyboardEvent, inField: boolean): boolean {
  const previous = lastActingKey;
  lastActingKey = event;
  const onControl = aimAt(event.target).control !== null;
  // Here a space is a letter, or scrolls the page.
  if (event.key === ' ' && (inField || !onControl)) return false;
  if (event.repeat) return !(event.key === 'Enter' && event.target instanceof HTMLTextAreaElement);
  if (inField || event.key === 'Escape') typedAt = -Infinity;
  if (isTyping()) return true;
  if (previous?.key === event.key && isSoonAfter(previous, event) && !isAimedAt(event.target)) return true;
  aim = aimAt(event.target);
  return false;
}

export const isTyping = (): boolean => performance.now() - typedAt < TYPING_GAP_MS;

/** Whether the player last used a finger or a mouse, or nothing yet. */
export const isPointing = (): boolean => pointing;

/** The control that the player last acted on. */
export const pressedControl = (): Element | null => aim.control;

addEventListener('pointerdown', onPointerDown, true);
// A finger that scrolls is no tap.
addEventListener('pointercancel', () => ([lastTap, isPressed] = [undefined, false]), true);
addEventListener('mousedown', onMouseDown, true);
addEventListener('click', onClick, true);
addEventListener('keydown', onKeyDown, true);
// A space presses a button when it comes up, and not every browser minds what became of it going down.
addEventListener('keyup', (event) => event.key === ' ' && isTyping() && event.preventDefault(), true);
// A phone's keyboard names no keys, but it does type.
addEventListener('beforeinput', ({ timeStamp }) => (typedAt = timeStamp), true);
