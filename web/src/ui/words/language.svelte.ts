/** The language on the screen. It follows the setting once that language's messages have arrived. */
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { type Settings, settings } from '../../store/settings.svelte';

type Language = Settings['language'];

const FILES = { en: () => import('./languages/en'), is: () => import('./languages/is') };

/**
 * Chromium has Icelandic plural rules but no Icelandic numbers. Each formatter takes the first locale that
 * it knows, and Danish writes numbers the same way: 1.234,5.
 */
const LOCALES = { en: ['en'], is: ['is', 'da'] };

/** Brackets a card in a message. Names and chat cannot hold control characters, so they cannot forge it. */
export const CARD_MARK = '\u001f';

let shown = $state.raw({ language: settings.language, bundle: new FluentBundle([]) });

export const shownLanguage = (): Language => shown.language;
export const shownBundle = (): FluentBundle => shown.bundle;

export async function showLanguage(language: Language): Promise<void> {
  const bundle = new FluentBundle(LOCALES[language], {
    useIsolating: false,
    functions: { CARD: ([card]) => CARD_MARK + String(card?.valueOf()) + CARD_MARK },
  });
  const { default: sources } = await FILES[language]();
  for (const source of Object.values(sources)) bundle.addResource(new FluentResource(source));
  // The player may have chosen again meanwhile.
  if (language === settings.language) shown = { language, bundle };
}
