// Plays the game's own mixer. AudioWorklet would be the modern way, but plain http has none.
import { game } from './wasm.js';

const FRAMES = 1024; // 21 ms

/** @type {AudioContext | undefined} */
let audio;
/** Kept here, or some browsers collect it while it plays. @type {ScriptProcessorNode} */
let source;

/** @param {AudioProcessingEvent} event */
function fill({ outputBuffer }) {
  const at = game.sound(FRAMES);
  const samples = new Float32Array(game.memory.buffer, at, 2 * FRAMES);
  for (const side of [0, 1]) {
    const output = outputBuffer.getChannelData(side);
    for (let i = 0; i < FRAMES; i++) {
      output[i] = at ? samples[2 * i + side] : 0;
    }
  }
}

/** A browser allows sound only once the user has pressed something. Nothing waits for it. */
export function wake() {
  if (!audio && window.AudioContext) {
    audio = new AudioContext({ sampleRate: game.sampleRate() });
    source = audio.createScriptProcessor(FRAMES, 0, 2);
    source.onaudioprocess = fill;
    source.connect(audio.destination);
  }
  resume();
}

export function resume() {
  if (audio?.state !== 'running') {
    audio?.resume().catch(() => {});
  }
}

export function pause() {
  audio?.suspend().catch(() => {});
}
