import { MediaQuery } from 'svelte/reactivity';

/** Whether the board has a column on each side. */
export const wide = new MediaQuery('(min-width: 64rem) and (min-height: 30.01rem)');

export const tall = new MediaQuery('min-height: 54rem');
