import assert from 'node:assert';
import { bestAction, cellKey, ranked } from '@shared/game/chart';
import { expectOk } from '@shared/ipc/result';
import { CLASSIC, EUROPEAN } from '@shared/game/rules';
import { chartFor } from '../../electron/analysis/chart';
import { positionOf, traceRound } from '../../electron/engine/position';
import { atomically } from '../../electron/store/base/connection';
import { Intake } from '../../electron/store/history/imports';
import { pick, playOut, seeded } from './random';

/** Follows the chart, except that one time in `slipOneIn` it takes any action at all. */
const humanPlay = (random, slipOneIn) => (round) => {
  const { rules, cell, actions } = positionOf(round);
  if (random(slipOneIn) === 0) return pick(random, actions);
  return bestAction(
    Object.fromEntries(
      ranked(chartFor(rules).cells[cellKey(cell)].values).filter(([action]) => actions.includes(action)),
    ),
  );
};

/** Believable rounds at both built-in tables, one every `gapMs` up to `until`. */
export function* someRounds(
  count,
  { seed = 'history', until = Date.parse('2026-03-01T12:00Z'), gapMs = 3600_000 } = {},
) {
  const random = seeded(seed);
  for (let index = 0; index < count; index++) {
    const boxes = pick(random, [
      [0, 1, 0],
      [0, 1, 0],
      [1, 1, 0],
      [1, 1, 1],
    ]);
    const bets = boxes.map((inPlay) => inPlay * pick(random, [500, 1000, 1000, 2500]));
    const round = playOut(random, random(3) ? EUROPEAN : CLASSIC, bets, humanPlay(random, 5));
    yield {
      id: `${seed}-${String(index).padStart(7, '0')}`,
      playedAt: until - (count - index) * gapMs,
      rules: round.rules,
      bankroll: 100_000,
      bets,
      deck: round.deck.slice(0, round.drawn),
      actions: round.actions,
      advised: round.actions.length > 0 && random(8) === 0 ? [0] : [],
      starred: random(40) === 0,
      note: random(100) === 0 ? pick(random, ['Should have stood', 'Ärger mit dem Ass', 'lucky five']) : '',
    };
  }
}

/** As an import, which leaves the bankroll adding up. */
export function storeRounds(db, records, name = 'earlier.jsonl', mine = false) {
  return atomically(db, () => {
    const intake = new Intake(db, name, mine);
    for (const record of records)
      assert(intake.add(record, expectOk(traceRound(record, record.actions))), `${record.id} is taken`);
    return intake.finish();
  });
}
