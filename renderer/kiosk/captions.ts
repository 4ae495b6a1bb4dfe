import type { Advice } from '@shared/advice';
import { bestAction } from '@shared/chart';
import { type Action, ACTION_NAMES, type RoundView } from '@shared/round';
import type { Rules } from '@shared/rules';
import { reasonFor } from '../coach/sentence';
import { handName, matchUp } from '../felt/words';
import { credits } from '../words/format';
import { rulesText } from '../coach/rules-text';
import { word } from '../words/language';

export interface Caption {
  headline: string;
  detail: string;
}

/** Time to look up, then 200 words a minute. */
const READING_MS = { glance: 1000, word: 300 };
/** More hands' reasons than this do not fit under the felt. */
const REASONS_SHOWN = 2;

const MEANINGS: Record<Action, string> = {
  hit: 'take a card',
  stand: 'keep this hand',
  double: 'twice the bet, one card',
  split: 'play two hands',
  surrender: 'lose only half',
  insure: 'a side bet on blackjack',
  decline: 'it is a poor bet',
};

export const readingTime = ({ headline, detail }: Caption): number =>
  READING_MS.glance + READING_MS.word * `${headline} ${detail}`.split(/\s+/).length;

/** Each new round teaches the next of the basic rules. */
export function lesson(rules: Rules, round: number): Caption {
  const lines = rulesText(rules)
    .slice(0, 2)
    .flatMap(([, section]) => section);
  return { headline: 'How to play', detail: lines[round % lines.length] };
}

export function explain(advice: Advice, at: RoundView): Caption {
  const best = bestAction(advice.values);
  const situation = at.turn?.kind === 'insurance' ? 'The dealer shows an ace' : matchUp(at);
  return {
    headline: `${situation}.\n${ACTION_NAMES[best]}: ${MEANINGS[best]}`,
    detail: reasonFor(advice, at),
  };
}

export function sumUp(view: RoundView): Caption {
  const { net, hands } = view;
  const weightiest = hands
    .toSorted((a, b) => Math.abs(b.result?.net ?? 0) - Math.abs(a.result?.net ?? 0))
    .slice(0, REASONS_SHOWN);
  return {
    headline: net
      ? `The player ${net > 0 ? 'wins' : 'loses'} ${credits(Math.abs(net))}`
      : 'The player breaks even',
    detail: hands
      .filter((hand) => weightiest.includes(hand))
      .map((hand) => `${handName(view, hand)}: ${hand.result && word(hand.result.because)}.`)
      .join(' '),
  };
}
