import type { Card } from '@shared/game/cards';
import type { Projection, Plan } from '@shared/ipc/forecast';
import { expectOk } from '@shared/ipc/result';
import type { Action } from '@shared/game/actions';
import { NONE_DEALT, shuffleDue, withCards } from '@shared/game/shoe';
import { positionOf } from '../../engine/position';
import { foldRound } from '../../engine/round';
import { roundNet } from '../../engine/settlement';
import { shuffledDeck } from '../../engine/shuffle';
import { projectionOf, type Trial } from './projection';
import type { Strategy } from './strategies';
import { seededRandom } from '../hands/seeded';

const FAN_STEPS = 40;

/** Long plans are played fewer times, down to the fewest that still give a steady fan. */
const EFFORT = { rounds: 400_000, fewestTrials: 200, mostTrials: 4000 };

export const trialsFor = ({ rounds }: Plan): number =>
  Math.min(EFFORT.mostTrials, Math.max(EFFORT.fewestTrials, 100 * Math.round(EFFORT.rounds / rounds / 100)));

/** A shoe depends only on the seed, the trial and its number, so that two strategies meet the same luck. */
function playTrial(plan: Plan, strategy: Strategy, marks: number[], seed: number, trial: number): Trial {
  const { rules, bet } = plan;
  const whims = seededRandom(seed, trial, -1);
  let { bankroll } = plan;
  let [deck, dealt, shoes, played] = [[] as Card[], NONE_DEALT, 0, 0];

  function playRound(): void {
    if (played++ === 0 || shuffleDue(rules, dealt))
      [deck, dealt] = [shuffledDeck(seededRandom(seed, trial, shoes++), rules.decks), NONE_DEALT];
    // Each decision is added as the fold reaches it, which saves dealing the round again for the next.
    const actions: Action[] = [];
    const folded = foldRound({ rules, bankroll, bets: [0, bet, 0], deck, dealt }, actions, (_, round) => {
      const position = positionOf(round);
      if (position) actions.push(strategy(position, whims));
    });
    const round = expectOk(folded);
    bankroll += roundNet(round);
    dealt = withCards(dealt, deck.splice(0, round.drawn));
  }

  const bankrolls = marks.map((mark) => {
    while (played < mark && bankroll >= bet) playRound();
    return bankroll;
  });
  return { bankrolls, played };
}

/** Plays the plan through the engine, `trials` times for each strategy. */
export function simulate(
  plan: Plan,
  strategies: Strategy[],
  { trials, seed }: { trials: number; seed: number },
  onProgress?: (done: number) => void,
): Projection[] {
  const steps = Math.min(FAN_STEPS, plan.rounds);
  const marks = Array.from({ length: steps + 1 }, (_, step) => Math.round((step * plan.rounds) / steps));
  const results = strategies.map((): Trial[] => []);
  for (let trial = 0; trial < trials; trial++) {
    strategies.forEach((strategy, index) =>
      results[index].push(playTrial(plan, strategy, marks, seed, trial)),
    );
    onProgress?.((trial + 1) / trials);
  }
  return results.map((each) => projectionOf(plan, marks, each));
}
