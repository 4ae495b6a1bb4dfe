import { Track } from './synth';

/** Clay on clay: a tick, and two partials that are no harmony. */
function clack(track: Track, at: number, level = 1): void {
  const pitch = track.vary(2500);
  track.rustle({ at, length: 0.02, pitch: 4200, level: 0.5 * level, rise: 0.08 });
  track.ring({ at, length: 0.045, pitch, level: 0.3 * level });
  track.ring({ at, length: 0.03, pitch: 1.62 * pitch, level: 0.2 * level });
}

function clacks(track: Track, at: number, count: number, level = 1): void {
  for (let chip = 0; chip < count; chip++)
    clack(track, at + track.vary(0.055 * chip, 0.08), level * 0.85 ** chip);
}

function bell(track: Track, at: number, pitch: number, length: number): void {
  track.ring({ at, length, pitch, level: 0.3 });
  track.ring({ at, length: length / 2, pitch: 2 * pitch, level: 0.08 });
  track.ring({ at, length: length / 5, pitch: 4.1 * pitch, level: 0.03 });
}

/** A knuckle on the table, with enough overtone for a small loudspeaker. */
function knock(track: Track, at: number, pitch: number, length = 0.1): void {
  track.ring({ at, length, pitch: track.vary(pitch, 0.04), level: 0.5 });
  track.ring({ at, length: length / 2, pitch: track.vary(2.3 * pitch, 0.04), level: 0.25 });
  track.rustle({ at, length: 0.03, pitch: 900, level: 0.3, rise: 0.08 });
}

/** Cards falling from the thumbs, quicker and quicker. */
function riffle(track: Track, at: number, length: number): void {
  const count = Math.round(70 * length);
  for (let card = 0; card < count; card++) {
    const share = card / count;
    const level = track.vary(0.3 + 0.4 * Math.sin(Math.PI * share), 0.3);
    track.rustle({ at: at + length * share ** 0.8, length: 0.018, pitch: 2800, level, rise: 0.1 });
  }
}

const NOTES = { c: 523.25, e: 659.26, g: 783.99, highC: 1046.5 };

/** `peak` is the loudest sample. They are low enough for any two sounds together not to clip. */
const RECIPES = {
  card: {
    seconds: 0.24,
    peak: 0.3,
    make(track) {
      const lands = track.vary(0.14);
      track.rustle({ at: 0, length: lands + 0.06, pitch: 3600, to: 1700, level: 0.4, rise: 0.3 });
      track.rustle({ at: lands, length: 0.06, pitch: 650, level: 0.7 });
    },
  },
  flip: {
    seconds: 0.2,
    peak: 0.3,
    make(track) {
      track.rustle({ at: 0, length: 0.1, pitch: 1500, to: 3400, level: 0.25, rise: 0.6 });
      track.rustle({ at: track.vary(0.1), length: 0.04, pitch: 2300, level: 0.9 });
      track.rustle({ at: 0.12, length: 0.07, pitch: 500, level: 0.5 });
    },
  },
  chip: { seconds: 0.12, peak: 0.34, make: (track) => clacks(track, 0, 2) },
  sweep: {
    seconds: 0.34,
    peak: 0.16,
    make: (track) => track.rustle({ at: 0, length: 0.34, pitch: 1100, to: 2300, level: 1, rise: 0.35 }),
  },
  riffle: { seconds: 0.3, peak: 0.22, make: (track) => riffle(track, 0, 0.27) },
  shuffle: {
    seconds: 0.95,
    peak: 0.3,
    make(track) {
      riffle(track, 0, 0.55);
      track.rustle({ at: 0.55, length: 0.25, pitch: 2400, to: 1200, level: 0.35, rise: 0.3 });
      for (const at of [0.76, 0.86]) track.rustle({ at, length: 0.07, pitch: 520, level: 0.8 });
    },
  },
  win: {
    seconds: 0.7,
    peak: 0.36,
    make(track) {
      bell(track, 0, NOTES.e, 0.5);
      bell(track, 0.1, NOTES.g, 0.6);
      clacks(track, 0.3, 3, 0.6);
    },
  },
  blackjack: {
    seconds: 0.95,
    peak: 0.45,
    make(track) {
      Object.values(NOTES).forEach((pitch, index) => bell(track, 0.075 * index, pitch, 0.72));
      bell(track, 0.32, 2 * NOTES.g, 0.6);
      clacks(track, 0.36, 6, 0.7);
    },
  },
  push: { seconds: 0.28, peak: 0.3, make: (track) => [0, 0.15].forEach((at) => knock(track, at, 230)) },
  lose: {
    seconds: 0.45,
    peak: 0.2,
    make(track) {
      clacks(track, 0, 2, 0.6);
      track.rustle({ at: 0.04, length: 0.4, pitch: 1000, to: 450, level: 0.5, rise: 0.25 });
    },
  },
  bust: {
    seconds: 0.42,
    peak: 0.36,
    make(track) {
      knock(track, 0, 165, 0.16);
      knock(track, 0.1, 116, 0.32);
    },
  },
} satisfies Record<string, { seconds: number; peak: number; make(track: Track): void }>;

export type Sound = keyof typeof RECIPES;

export const SOUNDS = Object.keys(RECIPES) as Sound[];

export function render(sound: Sound, random: () => number): Float32Array<ArrayBuffer> {
  const { seconds, peak, make } = RECIPES[sound];
  const track = new Track(seconds, random);
  make(track);
  const gain = peak / track.samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return track.samples.map((sample) => sample * gain);
}
