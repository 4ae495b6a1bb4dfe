import fs from 'node:fs';
import { join } from 'node:path';
import { sum } from '@shared/game/money';
import { expect, test } from 'vitest';
import { render, SOUNDS } from '../../renderer/felt/sound/recipes';
import { SAMPLE_RATE } from '../../renderer/felt/sound/synth';
import { seeded } from '../support/random';

const take = (sound, seed) => {
  const random = seeded(seed);
  return render(sound, () => random(2 ** 24) / 2 ** 24);
};
const takes = (sound) => [1, 2, 3, 4, 5].map((seed) => take(sound, seed));
const peak = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
const dot = (a, b) => a.reduce((total, each, index) => total + each * b[index], 0);

/** The power every 50 Hz, summed over windows of 20 ms. */
function spectrum(samples) {
  const size = SAMPLE_RATE / 50;
  const hann = Array.from({ length: size }, (_, index) => Math.sin((Math.PI * index) / size) ** 2);
  return Array.from({ length: size / 2 }, (_, bin) => {
    const turn = 2 * Math.cos((2 * Math.PI * bin) / size);
    let power = 0;
    for (let start = -size / 2; start < samples.length; start += size / 2) {
      let [last, before] = [0, 0];
      for (let index = 0; index < size; index++) {
        const next = (samples[start + index] ?? 0) * hann[index] + turn * last - before;
        before = last;
        last = next;
      }
      power += last ** 2 + before ** 2 - turn * last * before;
    }
    return power;
  });
}

/** The band in Hz that holds most of each sound: paper and clay are bright, and bad news is low. */
const BANDS = {
  card: [300, 5000],
  flip: [300, 5000],
  chip: [2000, 6000],
  sweep: [400, 3000],
  riffle: [1000, 6000],
  shuffle: [300, 6000],
  win: [600, 900],
  blackjack: [450, 1700],
  push: [150, 600],
  lose: [200, 3000],
  bust: [50, 450],
};

test.each(SOUNDS)('%s is short, heard, and without clipping or clicks', (sound) => {
  const edge = Math.round(SAMPLE_RATE / 10_000);
  for (const samples of takes(sound)) {
    expect(samples.length / SAMPLE_RATE).toBeLessThan(1);
    // Two may sound together.
    expect(peak(samples)).toBeLessThan(0.5);
    expect(10 * Math.log10(dot(samples, samples) / samples.length)).toBeGreaterThan(-36);
    expect(Math.abs(sum([...samples]) / samples.length)).toBeLessThan(0.002);
    expect(samples[0]).toBeCloseTo(0, 6);
    expect(peak(samples.subarray(0, edge))).toBeLessThan(0.01);
    expect(peak(samples.subarray(-10 * edge))).toBeLessThan(0.001);
  }
});

test.each(SOUNDS)('%s lies in its own band, with no hiss', (sound) => {
  const power = spectrum(take(sound, 1));
  const share = (from, to) => sum(power.slice(from / 50, to / 50 + 1)) / sum(power);
  expect(share(...BANDS[sound])).toBeGreaterThan(0.7);
  expect(share(10_000, 22_000)).toBeLessThan(0.03);
});

test('no two deals are alike', () => {
  const deals = takes('card');
  for (const [index, a] of deals.entries()) {
    for (const b of deals.slice(index + 1)) {
      expect(Math.abs(dot(a, b)) / Math.sqrt(dot(a, a) * dot(b, b))).toBeLessThan(0.5);
    }
  }
});

function wav(samples) {
  const data = Int16Array.from(samples, (sample) => Math.round(sample * 32_767));
  const format = new Uint32Array([16, 0x1_0001, SAMPLE_RATE, 2 * SAMPLE_RATE, 0x10_0002]);
  const size = (bytes) => new Uint32Array([bytes]);
  const parts = ['RIFF', size(36 + data.byteLength), 'WAVEfmt ', format, 'data', size(data.byteLength), data];
  return Buffer.concat(parts.map((part) => Buffer.from(part.buffer ?? part)));
}

// To listen to them: SOUNDS_TO=FOLDER npm test -- unit sounds
if (process.env.SOUNDS_TO) {
  for (const sound of SOUNDS)
    fs.writeFileSync(join(process.env.SOUNDS_TO, `${sound}.wav`), wav(take(sound, 1)));
}
