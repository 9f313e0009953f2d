import { settings } from './settings.svelte';

/** Pitches in hertz, played one after another. Fifths, as in Icelandic two-part singing. */
const TUNES = { card: [196], trick: [294, 392], turn: [440, 660], fanfare: [294, 440, 587, 880] };
export type Sound = keyof typeof TUNES;

let audio: AudioContext | undefined;

export function play(sound: Sound): void {
  // Browsers refuse sound, with a warning, until the page has been touched.
  if (!settings.sound || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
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
