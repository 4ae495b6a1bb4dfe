export const SAMPLE_RATE = 44_100;

/** Times are in seconds, and `level` is roughly the peak. */
interface Stroke {
  at: number;
  length: number;
  pitch: number;
  level: number;
}

/** A sound being built up in a plain array, so that it can be tested without an audio device. */
export class Track {
  readonly samples: Float32Array<ArrayBuffer>;

  constructor(
    seconds: number,
    private readonly random: () => number,
  ) {
    this.samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  }

  /** No two real cards or chips sound quite alike. */
  vary(value: number, by = 0.1): number {
    return value * (1 + by * (2 * this.random() - 1));
  }

  /** Noise around a pitch, which glides to `to`: paper on cloth. `rise` is the share of it spent swelling. */
  rustle({ to, rise = 0.05, ...stroke }: Stroke & { to?: number; rise?: number }): void {
    const shift = this.vary(1);
    const [first, last] = [stroke.pitch, to ?? stroke.pitch].map(
      (pitch) => 2 * Math.sin((Math.PI * pitch * shift) / SAMPLE_RATE),
    );
    // A state-variable band-pass filter between two low-passes, which take the hiss off.
    let [soft, low, band, out] = [0, 0, 0, 0];
    const gain = 1.3 / Math.sqrt(first);
    this.add(stroke, rise, (share) => {
      const tuning = first + (last - first) * share;
      soft += Math.min(1, tuning) * (2 * this.random() - 1 - soft);
      low += tuning * band;
      band += tuning * (soft - low - band);
      out += 0.55 * (band - out);
      return gain * out;
    });
  }

  /** A struck partial. */
  ring(stroke: Stroke): void {
    const step = (2 * Math.PI * stroke.pitch) / SAMPLE_RATE;
    const rise = Math.min(0.004, 0.03 * stroke.length) / stroke.length;
    this.add(stroke, rise, (_, index) => Math.sin(step * index));
  }

  /** Every stroke starts and ends at nothing, so none clicks. One that would outlast the track is shortened. */
  private add(
    { at, length, level }: Stroke,
    rise: number,
    wave: (share: number, index: number) => number,
  ): void {
    const start = Math.round(at * SAMPLE_RATE);
    const count = Math.min(Math.round(length * SAMPLE_RATE), this.samples.length - start);
    for (let index = 0; index < count; index++) {
      const share = index / count;
      const fall = (1 - share) / (1 - rise);
      const envelope = share < rise ? Math.sin((share / rise) * (Math.PI / 2)) ** 2 : fall * fall * fall;
      this.samples[start + index] += level * envelope * wave(share, index);
    }
  }
}
