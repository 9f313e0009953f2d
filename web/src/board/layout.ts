import { createSubscriber } from 'svelte/reactivity';

/**
 * Follows the window's size and the size of its text. Chromium sends a media query no event when only the
 * text's size changes, so this watches a box that is as wide as the window and as high as both together.
 */
const followRoom = createSubscriber((update) => {
  const box = document.body.appendChild(document.createElement('div'));
  box.style.cssText = 'position: fixed; width: 100vw; height: calc(100vh + 1rem); visibility: hidden';
  const observer = new ResizeObserver(update);
  observer.observe(box);
  return () => {
    observer.disconnect();
    box.remove();
  };
});

function roomFor(query: string): { readonly current: boolean } {
  return {
    get current() {
      followRoom();
      return matchMedia(query).matches;
    },
  };
}

/** Whether the board has a column on each side. */
export const wide = roomFor('(min-width: 64rem) and (min-height: 30.01rem)');

export const tall = roomFor('(min-height: 54rem)');
