import { type Frame, STAKING_ACTIONS } from '@shared/round';

export type Sound = 'card' | 'chip' | 'win';

/** A running audio context keeps the processor busy even in silence. */
const SUSPEND_AFTER_MS = 3000;

let context: Promise<AudioContext> | undefined;
let noise: AudioBuffer | undefined;
let suspending: number | undefined;

export function soundOf({ event, view }: Frame): Sound | null {
  if (event.type === 'card' || event.type === 'reveal') return 'card';
  if (event.type === 'settle') return (view.net ?? 0) > 0 ? 'win' : 'chip';
  return event.type === 'choice' && STAKING_ACTIONS.includes(event.action) ? 'chip' : null;
}

/** A new context blocks the page until the system's audio has started. Listing the devices starts it without blocking. */
async function startAudio(): Promise<AudioContext> {
  await navigator.mediaDevices.enumerateDevices();
  const audio = new AudioContext();
  await audio.suspend();
  return audio;
}

/** Starts the audio ahead of the first deal, which is busy enough with starting the analyser. */
export const prepareSound = (): Promise<AudioContext> => (context ??= startAudio());

export function playSound(sound: Sound, volume: number): void {
  if (volume > 0) void prepareSound().then((audio) => synthesise(audio, sound, volume));
}

function synthesise(audio: AudioContext, sound: Sound, volume: number): void {
  void audio.resume();
  clearTimeout(suspending);
  suspending = window.setTimeout(() => void audio.suspend(), SUSPEND_AFTER_MS);

  /** Plays a source with a quick attack and a decay. Loudness is heard roughly as the square. */
  function strike(
    source: AudioScheduledSourceNode,
    out: AudioNode,
    delay: number,
    length: number,
    peak: number,
  ): void {
    const start = audio.currentTime + delay;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(peak * volume ** 2, start + length * 0.08);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
    out.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }

  function hiss(frequency: number, delay: number, length: number, peak: number): void {
    const source = new AudioBufferSourceNode(audio, { buffer: (noise ??= whiteNoise(audio)) });
    const filter = new BiquadFilterNode(audio, { type: 'bandpass', frequency: frequency * vary(), Q: 0.9 });
    strike(source, source.connect(filter), delay, length, peak);
  }

  function ring(frequency: number, delay: number, length: number, peak: number): void {
    const source = new OscillatorNode(audio, { frequency });
    strike(source, source, delay, length, peak);
  }

  if (sound === 'card') {
    hiss(3200, 0, 0.16, 0.5);
    hiss(700, 0.09, 0.06, 0.6);
    return;
  }
  for (const delay of sound === 'win' ? [0, 0.06, 0.13, 0.18] : [0, 0.055]) {
    hiss(5200, delay, 0.025, 0.45);
    ring(2700 * vary(), delay, 0.05, 0.16);
  }
  if (sound === 'win') [659.3, 987.8].forEach((pitch, index) => ring(pitch, 0.1 + index * 0.11, 0.7, 0.12));
}

/** No two real cards or chips sound quite alike. */
const vary = (): number => 0.9 + 0.2 * Math.random();

function whiteNoise(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}
