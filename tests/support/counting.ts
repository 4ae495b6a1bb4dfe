import { bestAction } from '@shared/game/chart';
import { expectOk } from '@shared/ipc/result';
import { trueCount } from '@shared/game/shoe';
import { valuesOf } from '../../electron/analysis/advice';
import { shuffledDeck } from '../../electron/engine/shuffle';
import { freshTable } from '../../electron/table/state';
import { Table } from '../../electron/table/table';
import { seeded } from './random';

/** One credit, and up to eight as the true count rises. */
export const hiLoBet = (shoe) => 100 * Math.max(1, Math.min(8, 2 * Math.floor(trueCount(shoe))));
export const flatBet = () => 100;

/** Rounds from a lasting shoe through the real table, played best. The cards do not depend on the bets. */
export function shoeRounds(rules, count, betOn, seed = 'counting') {
  const random = seeded(seed);
  const rounds = [];
  const table = new Table(
    freshTable(rules, 1e9),
    ({ finished }) => finished && rounds.push(finished),
    (decks) => shuffledDeck(random, decks),
  );
  while (rounds.length < count) {
    const { revision, round, shoe } = table.view();
    expectOk(
      round?.turn
        ? table.act(revision, bestAction(valuesOf(expectOk(table.position(revision)))))
        : table.deal(revision, [0, betOn(shoe), 0]),
    );
  }
  return rounds;
}
