/** What the browser has refused to store, and so lives only as long as this page. */
import { SvelteSet } from 'svelte/reactivity';

const names = new SvelteSet<string>();

export const unsaved = {
  get isAnything(): boolean {
    return names.size > 0;
  },

  mark(name: string, isUnsaved: boolean): void {
    if (isUnsaved) names.add(name);
    else names.delete(name);
  },
};
