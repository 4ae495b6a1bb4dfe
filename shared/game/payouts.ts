// What everything costs and pays, for the engine, the analyser and the screens alike.
import type { Outcome } from './round';
import type { Action } from './actions';
import type { Rules } from './rules';

export interface Odds {
  wins: number;
  per: number;
}

export const INSURANCE_ODDS: Odds = { wins: 2, per: 1 };

export function blackjackOdds({ blackjackPays }: Pick<Rules, 'blackjackPays'>): Odds {
  const [wins, per] = blackjackPays.split(':').map(Number);
  return { wins, per };
}

/** Multiplying first keeps whole hundredths whole. */
const winnings = ({ wins, per }: Odds, stake: number): number => (stake * wins) / per;

const NET_PER_STAKE = { win: 1, push: 0, surrender: -0.5, lose: -1, bust: -1 };

export const netOf = (rules: Rules, outcome: Outcome, stake: number): number =>
  outcome === 'blackjack' ? winnings(blackjackOdds(rules), stake) : stake * NET_PER_STAKE[outcome];

export const lostByGivingUp = (stake: number): number => -NET_PER_STAKE.surrender * stake;

export const netOfInsurance = (stake: number, pays: boolean): number =>
  pays ? winnings(INSURANCE_ODDS, stake) : 0 - stake;

const PRICE_PER_BET: Partial<Record<Action, number>> = { insure: 0.5, double: 1, split: 1 };

/** What an action adds to the stakes of a box with this bet. */
export const priceOf = (action: Action, bet: number): number => (PRICE_PER_BET[action] ?? 0) * bet;
