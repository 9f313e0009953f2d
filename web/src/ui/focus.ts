import { isPointing, isTyping } from './input';

/** Whether the focus went with something that left the page, as a played card does, or was switched off. */
export function isFocusLost(): boolean {
  const focused = document.activeElement;
  return !isTyping() && (!focused || focused.matches('body, :disabled, [role=toolbar]'));
}

/** Gives a lost focus to `element`. Someone who points would take its ring for a selection, and gets none. */
export function rescueFocus(element: HTMLElement | null | undefined): void {
  if (!isPointing() && isFocusLost()) element?.focus({ preventScroll: true });
}
