import './base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { awaited } from './app/downloads';
import { keepOnDevice } from './app/offline.svelte';
import { loadTableAtFirstTouch } from './app/pages';
import { settings } from './device/settings.svelte';
import { keepSoundAwake } from './device/sound';
import { showLanguage } from './i18n/language.svelte';

function start(): void {
  mount(App, { target: document.body });
  keepSoundAwake();
  loadTableAtFirstTouch();
  if (import.meta.env.PROD) keepOnDevice();
}

// check-browser.js has run by now, and has shown this notice if the browser is too old.
if (document.getElementById('old-browser')?.hidden) {
  awaited(showLanguage(settings.language)).then(start, () =>
    document.getElementById('not-loaded')?.removeAttribute('hidden'),
  );
}
