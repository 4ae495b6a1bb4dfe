import { cardName } from '@shared/cards';
import {
  ACTION_NAMES,
  type Frame,
  type HandView,
  type Outcome,
  type RoundView,
  type Score,
} from '@shared/round';
import { credits, signedCredits } from '../words/format';
import { word } from '../words/language';
import { sideOf } from './layout';

export const OUTCOME_WORDS: Record<Outcome, string> = {
  blackjack: 'Blackjack',
  win: 'Win',
  push: 'Push',
  lose: 'Lose',
  bust: 'Bust',
  surrender: 'Gave up',
};

export const STATUS_WORDS: Partial<Record<Score['status'], string>> = {
  blackjack: 'Blackjack',
  bust: 'Bust',
  'given-up': 'Gave up',
};

/** A soft hand still in play has two totals. */
export const totalText = ({ total, soft, status }: Score): string =>
  soft && status === 'open' && total < 21 ? `${total - 10} / ${total}` : String(total);

export function handName(view: RoundView, hand: HandView): string {
  return `Box ${hand.box}${[', first hand', '', ', second hand'][sideOf(view, hand) + 1]}`;
}

export const activeHand = (view: RoundView | null): HandView | undefined =>
  view?.hands.find(({ id }) => id === view.turn?.hand);

/** A settled round's net, and the one reason that no hand's label gives: the insurance's. */
export function resultText({ net, insurance }: RoundView): string {
  const result = net ? `You ${net > 0 ? 'win' : 'lose'} ${credits(Math.abs(net))}.` : 'You break even.';
  return insurance[0]?.result ? `${result} ${word(insurance[0].result.because)}.` : result;
}

const spoken = (score: Score | null): string =>
  score ? [totalText(score).replace('/', 'or'), STATUS_WORDS[score.status]].filter(Boolean).join(', ') : '';

/** "16 against the dealer’s 10", for the hand whose turn it is. */
export function matchUp(view: RoundView): string {
  const up = view.dealer.score?.total;
  return `${spoken(activeHand(view)?.score ?? null)} against the dealer’s ${up === 11 ? 'ace' : up}`;
}

/** An event in words, for a screen reader and for the replay. */
export function narrate({ event, view }: Frame): string {
  switch (event.type) {
    case 'bets':
      return `${credits(view.staked)} staked.`;
    case 'reveal':
      return `Dealer turns over the ${cardName(event.card)}: ${spoken(view.dealer.score)}.`;
    case 'card': {
      if (!event.card) return 'Dealer: a face-down card.';
      const hand = view.hands.find(({ id }) => id === event.to);
      return `${hand ? handName(view, hand) : 'Dealer'}: ${cardName(event.card)}, ${spoken((hand ?? view.dealer).score)}.`;
    }
    case 'turn': {
      const name = handName(view, activeHand(view) as HandView);
      return view.turn?.kind === 'insurance' ? `${name}: insurance?` : `${name}: ${matchUp(view)}.`;
    }
    case 'choice':
      return `${ACTION_NAMES[event.action]}.`;
    case 'settle':
      return narrateResults(view);
  }
}

function narrateResults(view: RoundView): string {
  const hands = view.hands.flatMap((hand) =>
    hand.result
      ? `${handName(view, hand)}: ${OUTCOME_WORDS[hand.result.outcome]}, ${signedCredits(hand.result.net)}. ${word(hand.result.because)}.`
      : [],
  );
  return [...hands, resultText(view)].join(' ');
}
