/** Quiet sounds, made on the spot from filtered noise: wood on wood needs no recordings. */
import { settings } from "./settings";

type Knock = [delay: number, pitch: number, loudness: number];

const SOUNDS = {
  move: [[0, 1100, 0.5]],
  hit: [
    [0, 1900, 0.7],
    [0.07, 800, 0.5],
  ],
  roll: [
    [0, 2300, 0.3],
    [0.06, 2900, 0.25],
    [0.14, 2000, 0.32],
    [0.2, 2600, 0.18],
    [0.29, 2200, 0.12],
  ],
  cube: [
    [0, 520, 0.9],
    [0.12, 640, 0.6],
  ],
  end: [
    [0, 660, 0.6],
    [0.13, 880, 0.6],
    [0.26, 1320, 0.5],
  ],
} satisfies Record<string, Knock[]>;

let context: AudioContext | undefined;

function knock(audio: AudioContext, start: number, pitch: number, loudness: number): void {
  const length = Math.round(audio.sampleRate * 0.07);
  const buffer = audio.createBuffer(1, length, audio.sampleRate);
  const fading = (_: unknown, at: number) => (Math.random() * 2 - 1) * Math.exp((-9 * at) / length);
  buffer.copyToChannel(Float32Array.from({ length }, fading), 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: 5 }))
    .connect(new GainNode(audio, { gain: loudness }))
    .connect(audio.destination);
  source.start(start);
}

export function sound(name: keyof typeof SOUNDS, afterMilliseconds = 0): void {
  // Browsers keep a page silent until it has been touched.
  if (!settings.value.sound || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state === "suspended") context.resume();
  const start = context.currentTime + afterMilliseconds / 1000;
  for (const [delay, pitch, loudness] of SOUNDS[name])
    knock(context, start + delay, pitch, loudness);
}
