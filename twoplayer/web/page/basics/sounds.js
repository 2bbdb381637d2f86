// Short sounds, which the browser synthesises. They are off until the player switches them on.

import { recall, remember } from "./storage.js";

/**
 * A tone that slides from one pitch to another. Pitches are in hertz, and times in seconds.
 * @typedef {{ wave: OscillatorType, from: number, to: number, delay: number, length: number }} Note
 */

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  miss: [{ wave: "sine", from: 520, to: 140, delay: 0, length: 0.2 }],
  hit: [{ wave: "sawtooth", from: 170, to: 45, delay: 0, length: 0.3 }],
  sunk: [
    { wave: "sawtooth", from: 170, to: 45, delay: 0, length: 0.3 },
    { wave: "triangle", from: 260, to: 40, delay: 0.2, length: 0.8 },
  ],
  turn: [
    { wave: "sine", from: 660, to: 660, delay: 0.45, length: 0.12 },
    { wave: "sine", from: 880, to: 880, delay: 0.57, length: 0.2 },
  ],
};

/** @type {AudioContext | undefined} */
let context;

export function hasSound() {
  return recall("sound") === "on";
}

/**
 * Switch the sounds on or off, for this browser.
 * @param {boolean} isOn
 */
export function setSound(isOn) {
  remember("sound", isOn ? "on" : null);
  play("miss");
}

/** Start the audio if sounds are on. A browser allows that only during a press. */
function startAudio() {
  if (!hasSound()) return;
  context ??= new AudioContext();
  context.resume();
}

addEventListener("click", startAudio);
addEventListener("keydown", startAudio);

/**
 * Play a sound, if sounds are on.
 * @param {keyof typeof SOUNDS} name
 */
export function play(name) {
  startAudio();
  if (!context || !hasSound()) return;
  // Sounds that are queued before the audio may start would all play at the first press.
  if (context.state !== "running" && !navigator.userActivation?.isActive) return;
  for (const { wave, from, to, delay, length } of SOUNDS[name]) {
    const start = context.currentTime + delay;
    const end = start + length;
    const tone = new OscillatorNode(context, { type: wave });
    const volume = new GainNode(context);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
