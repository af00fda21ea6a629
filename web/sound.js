// Sound and vibration. Every cue is synthesised, so there is nothing to download.
"use strict";

(() => {
  /**
   * @typedef {object} Note
   * @property {number} at seconds after the cue starts
   * @property {number} length in seconds
   * @property {number} pitch as a MIDI note: 60 is middle C
   * @property {number} [to] the pitch that it slides to
   * @property {OscillatorType} [wave]
   * @property {number} [level] from 0 to 1
   */

  /** @typedef {{notes: Note[], buzz?: number[]}} Cue buzz is a pattern for navigator.vibrate */

  /**
   * Plays pitches one after another.
   * @param {number[]} pitches
   * @param {number} gap seconds from each to the next
   * @param {number} length
   * @param {Partial<Note>} [style]
   * @returns {Note[]}
   */
  const run = (pitches, gap, length, style = {}) =>
    pitches.map((pitch, i) => ({ ...style, pitch, length, at: (style.at ?? 0) + i * gap }));

  /** @type {(at: number, pitch: number) => Note} */
  const drum = (at, pitch) => ({ at, pitch, to: pitch - 14, length: 0.16, level: 1 });

  /** @type {Record<string, Cue>} */
  const cues = {
    throw: { notes: [0, 0.05, 0.11, 0.19, 0.29].map((at, i) => ({ at, pitch: i % 2 ? 79 : 84, to: 66, length: 0.05 })), buzz: [8, 50, 8, 80, 12] },
    seal: { notes: [drum(0, 57), { at: 0.03, pitch: 81, length: 0.06, level: 0.3 }], buzz: [15] },
    showdown: { notes: [drum(0, 52), drum(0.16, 52), ...run([57, 63], 0, 0.5, { at: 0.32, level: 0.45 })], buzz: [25, 130, 25] },
    caught: { notes: [drum(0, 55), ...run([70, 69, 63], 0.09, 0.3, { wave: "sawtooth", level: 0.3 })], buzz: [70, 40, 110] },
    upheld: { notes: run([72, 79], 0.1, 0.4), buzz: [25] },
    walk: { notes: run([67, 69, 72], 0.07, 0.06, { level: 0.35 }) },
    ride: { notes: [{ at: 0, pitch: 60, to: 79, length: 0.4, level: 0.4 }, { at: 0.32, pitch: 88, length: 0.45, wave: "sine" }], buzz: [10, 30, 10, 30, 20] },
    flip: { notes: [{ at: 0, pitch: 55, to: 79, length: 0.3 }, { at: 0.22, pitch: 79, to: 55, length: 0.4 }, drum(0.5, 52)], buzz: [40, 60, 40] },
    collapse: { notes: [58, 54, 55, 50, 46].map((pitch, i) => drum(i * 0.09, pitch)), buzz: [60, 30, 60, 30, 120] },
    finish: { notes: run([72, 76, 79, 84], 0.08, 0.35), buzz: [20, 40, 50] },
    nearmiss: { notes: [...run([72, 76, 79], 0.08, 0.15), { at: 0.26, pitch: 83, to: 77, length: 0.45 }], buzz: [15, 60, 15] },
    report: { notes: run([81, 81, 86], 0.1, 0.18, { wave: "sine" }), buzz: [15, 80, 15] },
    reveal: { notes: run([57, 64, 69, 71, 76], 0.09, 0.7, { level: 0.4 }), buzz: [30] },
    win: { notes: [...run([67, 72, 76], 0.11, 0.2), ...run([60, 76, 79, 84], 0.02, 0.9, { at: 0.36, level: 0.4 })], buzz: [30, 60, 30, 60, 140] },
    lose: { notes: [...run([67, 63, 62], 0.2, 0.35), ...run([48, 60], 0, 0.8, { at: 0.6, level: 0.45 })], buzz: [140] },
  };

  const volume = 0.25;
  /** @type {AudioContext | undefined} */
  let audio;
  let touched = false;

  /** @param {number} pitch */
  const hertz = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

  /** @param {AudioContext} context @param {Note} note */
  function sound(context, { at, length, pitch, to, wave = "triangle", level = 0.6 }) {
    const start = context.currentTime + 0.01 + at;
    const tone = new OscillatorNode(context, { type: wave });
    tone.frequency.setValueAtTime(hertz(pitch), start);
    if (to) tone.frequency.exponentialRampToValueAtTime(hertz(to), start + length);
    // A note that starts or stops at once clicks.
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(level * volume, start + 0.006);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }

  /** @param {Cue} cue */
  async function perform({ notes, buzz }) {
    if (buzz) navigator.vibrate?.(buzz);
    // Made at the first cue, so that it costs nothing with the sound off.
    audio ??= new AudioContext();
    const asked = performance.now();
    if (audio.state !== "running") await audio.resume();
    // A browser may hold the cue until the next tap, by when it is about something else.
    if (performance.now() - asked < 500) for (const note of notes) sound(audio, note);
  }

  /** @param {Event} event */
  function onGesture(event) {
    touched ||= event.isTrusted && (navigator.userActivation?.hasBeenActive ?? true);
    // Safari wakes the sound only during a gesture.
    if (audio && audio.state !== "running") audio.resume().catch(() => {});
  }
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, onGesture, { capture: true, passive: true });

  /**
   * Plays a cue once the next frame is drawn, so that no tap waits for it. A failure is only silence.
   * @param {string} name
   */
  window.mainmatchSound = (name) => {
    if (!touched || document.hidden || !Object.hasOwn(cues, name)) return;
    requestAnimationFrame(() => setTimeout(() => perform(cues[name]).catch(() => {})));
  };
})();
