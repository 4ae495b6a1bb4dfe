import { type Advice, type Appraisal, MISTAKE_BANDS } from '@shared/advice';
import { ACE, type Card, highTotal, pointsOf, TEN } from '@shared/cards';
import { cellKey, chartChoice, costOf, type Values } from '@shared/chart';
import { sum } from '@shared/money';
import type { Action } from '@shared/round';
import type { Position } from '../engine/position';
import { chartFor } from './chart';
import { Dealer } from './dealer';
import { Solver } from './solver';
import { Unseen } from './unseen';

export function valuesOf({ rules, cell, hand, split, seen, actions }: Position): Values {
  return new Solver(rules, cell.up, new Unseen(seen)).values(hand.map(pointsOf), split, actions);
}

export function appraise(position: Position): Appraisal {
  const { rules, cell, actions } = position;
  const values = valuesOf(position);
  const chartAction = chartChoice(chartFor(rules).cells[cellKey(cell)], actions);
  return { cell, values, chartAction, overturnedBy: overturnedBy(position, values, chartAction) };
}

function overturnedBy(position: Position, values: Values, chartAction: Action): Appraisal['overturnedBy'] {
  if (costOf(values, chartAction) === 0) return null;
  if (!position.split || position.rules.blackjack !== 'any-21') return 'cards';
  // The chart counts on 21 being a blackjack. If it would be right for these cards unsplit, the split is the cause.
  const unsplit = valuesOf({ ...position, split: false });
  return costOf(unsplit, chartAction) < MISTAKE_BANDS.slip ? 'split' : 'cards';
}

export function advise(position: Position): Advice {
  const unseen = new Unseen(position.seen);
  const chances = {
    bust: chanceOfNextTotal(position.hand, unseen, (total) => total > 21),
    twentyOne: chanceOfNextTotal(position.hand, unseen, (total) => total === 21),
    ten: unseen.chanceOf(TEN),
    dealer: new Dealer(position.rules.dealer, position.cell.up, unseen).outcomes(),
  };
  return { ...appraise(position), chances };
}

function chanceOfNextTotal(hand: Card[], unseen: Unseen, counts: (total: number) => boolean): number {
  const held = hand.map(pointsOf);
  let cards = 0;
  for (let points = ACE; points <= TEN; points++) {
    if (counts(highTotal(sum(held) + points, points === ACE || held.includes(ACE))))
      cards += unseen.counts[points];
  }
  return cards / unseen.size;
}
