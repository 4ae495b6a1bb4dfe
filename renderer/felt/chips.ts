import { CREDIT, type Hundredths } from '@shared/money';
import { BOXES, type RoundView } from '@shared/round';
import { sideOf } from './layout';
import { onCurve, type Point, type Stage } from './stage';

export const CHIPS: Hundredths[] = [1, 5, 25, 100].map((credits) => credits * CREDIT);

/** The fewest chips that make an amount, largest first. What is under a credit is one piece of change. */
export function chipsFor(amount: Hundredths): Hundredths[] {
  const chips: Hundredths[] = [];
  let left = amount;
  for (const chip of CHIPS.toReversed()) for (; left >= chip; left -= chip) chips.push(chip);
  return left > 0 ? [...chips, left] : chips;
}

export interface PlacedStack extends Point {
  key: string;
  amount: Hundredths;
  /** Where it slides in from. */
  from: 'player' | 'dealer' | 'here';
  /** Whether it leaves by sliding to the player. A bet that becomes a stake just gives way to it. */
  collected?: boolean;
  /** Lost, and so on its way to the dealer. */
  taken?: boolean;
}

export const placeBets = (stage: Stage, bets: Hundredths[]): PlacedStack[] =>
  BOXES.filter((box) => bets[box - 1] > 0).map((box) => ({
    key: `bet ${box}`,
    amount: bets[box - 1],
    from: 'player',
    ...onCurve(stage, box, stage.boxY),
  }));

/** A stake, and once it is settled the part of it that is lost or the winnings beside it. */
function wager(stake: PlacedStack, net: Hundredths, paidAt: number): PlacedStack[] {
  const { key, amount } = stake;
  const stacks: PlacedStack[] = [
    { ...stake, amount: net < 0 ? -net : amount, taken: net < 0 },
    { ...stake, key: `${key} kept`, from: 'here', amount: net < 0 ? amount + net : 0 },
    { ...stake, key: `${key} won`, from: 'dealer', amount: net, x: paidAt },
  ];
  return stacks.filter(({ amount }) => amount > 0).map((stack) => ({ ...stack, collected: !stack.taken }));
}

export function placeStakes(stage: Stage, view: RoundView): PlacedStack[] {
  const hands = view.hands.flatMap((hand) => {
    const side = sideOf(view, hand);
    const { x, y } = onCurve(stage, hand.box, stage.boxY);
    const from = side > 0 ? 'player' : 'here';
    const stake = { key: `stake ${hand.id}`, x: x + side * 21, y, amount: hand.stake, from } as const;
    return wager(stake, hand.result?.net ?? 0, x + (side ? side * 63 : 56));
  });
  const insurance = view.insurance.flatMap(({ box, stake, result }) => {
    const at = onCurve(stage, box, stage.insuranceY);
    return wager(
      { key: `insurance ${box}`, ...at, amount: stake, from: 'player' },
      result?.net ?? 0,
      at.x - 40,
    );
  });
  return [...hands, ...insurance];
}
