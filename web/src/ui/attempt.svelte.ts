import type { Words } from '../i18n';
import { errorText } from '../i18n/errors';

export const failure: { words: Words | null } = $state({ words: null });

/** Runs something that the player asked for, and tells him if it fails. Resolves to whether it worked. */
export async function attempt(action: () => Promise<unknown>): Promise<boolean> {
  failure.words = null;
  try {
    await action();
    return true;
  } catch (error) {
    failure.words = () => errorText(error);
    return false;
  }
}

addEventListener('hashchange', () => (failure.words = null));
