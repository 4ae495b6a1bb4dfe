import { pick, randomRules, seeded } from '../support/random';

/** Depends on the revision alone, so that any two runs play the same game. */
export function playOneStep(table) {
  const { revision, round, bankroll } = table.view();
  const random = seeded(`step ${revision}`);
  if (round?.turn) {
    return table.act(
      revision,
      pick(
        random,
        Object.keys(round.turn.blocked).filter((action) => !round.turn.blocked[action]),
      ),
    );
  }
  return bankroll < 6000
    ? table.reset(revision)
    : table.deal(
        revision,
        [0, 1, 2].map(() => 100 * (1 + random(20))),
        random(5) === 0 ? randomRules(random) : undefined,
      );
}
