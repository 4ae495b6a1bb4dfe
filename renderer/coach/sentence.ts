import type { Advice } from '@shared/advice';
import { bestAction, ranked } from '@shared/chart';
import { sum } from '@shared/money';
import { ACTION_NAMES, type RoundView } from '@shared/round';
import { activeHand } from '../felt/words';
import { credits, expectedCredits, percent } from '../words/format';
import { word } from '../words/language';

/** Why the best action is best, in one sentence from the real figures. */
export function reasonFor({ values, chances }: Advice, view: RoundView): string {
  const [[best, value], [, runnerUp] = [best, value]] = ranked(values);
  const bet = view.turn?.bet ?? 0;
  const total = activeHand(view)?.score?.total ?? 0;
  const dealerBusts = percent(chances.dealer.bust);
  const wins = percent(chances.dealer.bust + sum(chances.dealer.made.slice(0, Math.max(0, total - 17))));

  switch (best) {
    case 'insure':
    case 'decline':
      return (
        (view.turn?.whyNot.insure && word(view.turn.whyNot.insure)) ??
        `${percent(chances.ten)} of the unseen cards are tens, and insurance needs more than one in three.`
      );
    case 'hit':
      return chances.bust === 0
        ? `No card can bust you, and drawing is worth ${expectedCredits(value * bet)} against ${expectedCredits((values.stand ?? 0) * bet)} for standing.`
        : `A card busts you ${percent(chances.bust)} of the time, but standing wins only ${wins}.`;
    case 'stand':
      if (chances.bust === 0) return `Standing already wins ${wins} of the time.`;
      return `A card would bust you ${percent(chances.bust)} of the time, and ${total > 17 ? `standing wins ${wins}` : `the dealer busts ${dealerBusts}`}.`;
    case 'double':
      return chances.twentyOne > 0
        ? `One card makes 21 for you ${percent(chances.twentyOne)} of the time, and the dealer busts ${dealerBusts}.`
        : `The dealer busts ${dealerBusts} of the time, which is worth twice the stake.`;
    case 'split':
      return `Two hands are worth ${expectedCredits(value * bet)}, against ${expectedCredits(runnerUp * bet)} for the pair.`;
    case 'surrender':
      return `Playing on loses ${credits(-runnerUp * bet)} on average, and giving up only ${credits(bet / 2)}.`;
  }
}

export function hintFor(advice: Advice, view: RoundView): string {
  const hint = `${ACTION_NAMES[bestAction(advice.values)]}. ${reasonFor(advice, view)}`;
  if (!advice.overturnedBy) return hint;
  const cause =
    advice.overturnedBy === 'cards' ? 'the cards on the table overturn it' : 'a split 21 is no blackjack';
  return `${hint} The chart says ${ACTION_NAMES[advice.chartAction]}, but ${cause}.`;
}
