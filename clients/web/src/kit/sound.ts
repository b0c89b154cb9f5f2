import { stored } from "./stored";

export const soundOn = stored("sound", false);

/** Each sound is a few notes: when it starts and how long it rings in seconds, and its pitch. 0 is a brush of noise. */
const sounds = {
  card: [[0, 0.07, 0]],
  chip: [
    [0, 0.03, 2600],
    [0.045, 0.04, 3100],
  ],
  turn: [[0, 0.25, 587]],
  win: [
    [0, 0.25, 659],
    [0.09, 0.45, 988],
  ],
  swell: [
    [0, 0.12, 523],
    [0.05, 0.22, 784],
  ],
  omen: [
    [0, 0.5, 147],
    [0.3, 0.9, 104],
  ],
  fanfare: [523, 659, 784, 1047, 784, 1047].map((pitch, i): [number, number, number] => [0.13 * i, 0.5, pitch]),
} satisfies Record<string, [number, number, number][]>;

let context: AudioContext | undefined;

function brush(audio: AudioContext): AudioBufferSourceNode {
  const buffer = new AudioBuffer({ length: 2000, sampleRate: 16000 });
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => Math.random() - 0.5));
  return new AudioBufferSourceNode(audio, { buffer });
}

/** Plays a sound, raised by some semitones, if the player has asked for sound. */
export function sound(name: keyof typeof sounds, semitones = 0): void {
  if (!soundOn.peek() || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  void context.resume();
  for (const [after, seconds, frequency] of sounds[name]) {
    const start = context.currentTime + after;
    const source = frequency
      ? new OscillatorNode(context, { type: "triangle", frequency, detune: 100 * semitones })
      : brush(context);
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + seconds);
    source.connect(volume).connect(context.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}
