import '../ui/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { keepOnDevice } from './offline.svelte';
import { loadTableAtFirstTouch } from './pages';
import { openStore } from './open-store';
import { settings } from '../store/settings.svelte';
import { keepSoundAwake } from '../ui/sound';
import { showLanguage } from '../ui/words/language.svelte';

function start(): void {
  mount(App, { target: document.body });
  keepSoundAwake();
  loadTableAtFirstTouch();
  if (import.meta.env.PROD) keepOnDevice();
}

// check-browser.js has run by now, and has shown this notice if the browser is too old.
if (document.getElementById('old-browser')?.hidden) {
  Promise.all([showLanguage(settings.language), openStore()]).then(start, () =>
    document.getElementById('not-loaded')?.removeAttribute('hidden'),
  );
}
