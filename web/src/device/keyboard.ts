let pointing = true;

addEventListener('keydown', () => (pointing = false), true);
// A screen reader's click has no count, unlike a finger's or a mouse's.
addEventListener('click', ({ detail }) => (pointing = detail > 0), true);

/**
 * Gives `element` the focus if that was lost with something that left the page, as a played card does.
 * Someone who points needs no focus, and would take its ring for a selection.
 */
export function rescueFocus(element: HTMLElement | null | undefined): void {
  if (!pointing && document.activeElement === document.body) element?.focus({ preventScroll: true });
}
