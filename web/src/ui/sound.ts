import { settings } from '../store/settings.svelte';

/** Pitches in hertz, played one after another. Fifths, as in Icelandic two-part singing. */
const TUNES = { card: [196], trick: [294, 392], turn: [440, 660], fanfare: [294, 440, 587, 880] };
export type Sound = keyof typeof TUNES;

let audio: AudioContext | undefined;

function resume(): void {
  // A refusal leaves the table silent until the next tap.
  if (audio && audio.state !== 'running') audio.resume().catch(() => undefined);
}

function wake(): void {
  if (settings.sound) audio ??= new AudioContext();
  resume();
}

/** Browsers start sound only in answer to a tap or a key, and an iPhone stops it again when it sleeps. */
export function keepSoundAwake(): void {
  for (const type of ['click', 'keydown']) addEventListener(type, wake, { capture: true });
  document.addEventListener('visibilitychange', () => document.hidden || resume());
}

export function play(sound: Sound): void {
  // Tunes given to a stopped context would all sound at once when it resumes.
  if (!settings.sound || audio?.state !== 'running') return;
  for (const [index, frequency] of TUNES[sound].entries()) {
    const start = audio.currentTime + index * 0.11;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}
