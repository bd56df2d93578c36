// Sound effects, synthesized so that there is nothing to download.

import { store } from "../base/store.js";

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {number} pitch In hertz.
 * @param {number} delay In seconds, as is `length`.
 * @param {number} length
 * @param {number} endPitch
 */
function tone(pitch, delay, length, endPitch = pitch) {
  // Browsers allow sound only after a gesture.
  if (!store.state.sound || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume();
  const start = audio.currentTime + delay;
  const voice = new OscillatorNode(audio, { type: "triangle" });
  const volume = new GainNode(audio, { gain: 0 });
  voice.frequency.setValueAtTime(pitch, start);
  voice.frequency.exponentialRampToValueAtTime(endPitch, start + length);
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(0.18, start + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.002, start + length);
  voice.connect(volume).connect(audio.destination);
  voice.start(start);
  voice.stop(start + length);
}

/** @param {number} semitones Above middle C. */
const note = (semitones) => 261.6 * 2 ** (semitones / 12);

/**
 * @param {number[]} notes
 * @param {number} beat In seconds.
 */
function tune(notes, beat) {
  for (const [i, step] of notes.entries()) tone(note(step), i * beat, beat * 3);
}

export const sounds = {
  dice() {
    for (const delay of [0, 0.08, 0.19, 0.32, 0.48]) tone(900 - delay * 700, delay, 0.05, 180);
  },
  /**
   * @param {number} count The hops before this one.
   * @param {number} delay In seconds.
   */
  hop: (count, delay = 0) => tone(note(7 + (count % 12)), delay, 0.11),
  swap: () => tune([12, 19, 12, 19, 24], 0.08),
  nap: () => tune([7, 4, 0, -5], 0.18),
  ladder: () => tune([0, 4, 7, 12, 16, 19, 24], 0.09),
  snake: () => tone(note(21), 0, 1.1, note(-14)),
  powerUp: () => tune([19, 24, 31], 0.06),
  setback: () => tune([-2, -7], 0.13),
  turn: () => tune([12, 19], 0.1),
  win: () => tune([7, 12, 16, 19, 16, 19, 24, 24], 0.14),
};

/**
 * Says something in the page's language, with a voice on this device if there is one.
 * @param {string} text
 */
export function sayAloud(text) {
  const { sound, language } = store.state;
  if (!sound || !window.speechSynthesis) return;
  const words = new SpeechSynthesisUtterance(text);
  const voices = speechSynthesis.getVoices();
  words.lang = language;
  words.voice =
    voices.find(({ lang, localService }) => localService && lang.startsWith(language)) ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(words);
}
