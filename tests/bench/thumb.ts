import { costOf } from '@shared/game/chart';
import { TABLES } from '@shared/game/rules';
import { ruleFor } from '@shared/game/thumb';
import { valuesOf } from '../../electron/analysis/advice';
import { chartFor } from '../../electron/analysis/chart';
import { positionKey, positionOf } from '../../electron/engine/position';
import { rulesOfThumb } from '../../electron/learn/course/thumb';
import { meanAndError } from '../analysis/shoes';
import { playOut, seeded } from '../support/random';
import { report, show } from './report';

const ROUNDS = 100_000;

/** Plays the rules through the engine off a full shoe. Adding up each choice's exact cost leaves out the luck of the results. */
export async function thumb() {
  for (const [name, rules] of Object.entries(TABLES)) {
    const [thumbs, random, known] = [rulesOfThumb(rules, chartFor(rules)), seeded(name), new Map()];
    const costs = Array.from({ length: ROUNDS }, () => {
      let cost = 0;
      playOut(random, rules, [100, 0, 0], (round) => {
        const position = positionOf(round);
        const { cell, actions, split, seen, splitLimit } = position;
        if (cell.row === 'insurance') return 'decline';
        const action = ruleFor(thumbs, cell, actions)?.action ?? 'hit';
        const key = `${positionKey(position)} ${actions} ${split ? [splitLimit, seen.map(([rank]) => rank).sort()] : ''}`;
        if (!known.has(key)) known.set(key, valuesOf(position));
        cost += costOf(known.get(key), action);
        return action;
      });
      return cost;
    });
    const { mean, error } = meanAndError(costs);
    report(
      `${name}: ${thumbs.length} rules, against best play`,
      `${show(100 * mean, '%')} ± ${show(100 * error, '%')} of the bet`,
    );
  }
}
