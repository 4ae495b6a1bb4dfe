import type { Frame } from '@shared/game/round';
import { STAKING_ACTIONS } from '@shared/game/actions';
import { justShuffled, roundMoment } from '../moments';
import { render, type Sound } from './recipes';
import { SAMPLE_RATE } from './synth';

/** A running audio context keeps the processor busy even in silence. */
const SUSPEND_AFTER_MS = 3000;

let context: Promise<AudioContext> | undefined;
let suspending: number | undefined;

/** Without `moments` there is only the plain noise of cards and chips. */
export function soundOf({ event, view }: Frame, moments = true): Sound | null {
  switch (event.type) {
    case 'bets':
      if (!moments || !justShuffled(view)) return null;
      return view.shoe.cut === null ? 'riffle' : 'shuffle';
    case 'card':
      return 'card';
    case 'reveal':
    case 'peek':
      return 'flip';
    case 'settle':
      return moments ? roundMoment(view) : 'chip';
    case 'choice':
      return STAKING_ACTIONS.includes(event.action) ? 'chip' : null;
    case 'turn':
      return null;
  }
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
  if (volume > 0) void prepareSound().then((audio) => play(audio, sound, volume));
}

function play(audio: AudioContext, sound: Sound, volume: number): void {
  void audio.resume();
  clearTimeout(suspending);
  suspending = window.setTimeout(() => void audio.suspend(), SUSPEND_AFTER_MS);

  const samples = render(sound, Math.random);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  // Loudness is heard roughly as the square.
  source.connect(new GainNode(audio, { gain: volume ** 2 })).connect(audio.destination);
  source.start();
}
