import { pointsOf } from '@shared/game/cards';
import { sum } from '@shared/game/money';
import { expectOk } from '@shared/ipc/result';
import { RULE_NAMES, RULE_OPTIONS } from '@shared/game/rules';
import { NONE_DEALT, shuffleDue, withCards } from '@shared/game/shoe';
import fc from 'fast-check';
import { availableActions } from '../../electron/engine/legality';
import { foldRound } from '../../electron/engine/round';
import { shuffledDeck } from '../../electron/engine/shuffle';
import { seeded } from './random';

/** Some way into a shoe, never past its shuffle. One in four has its ten-values on top, which makes for splits. */
function partDealt(rules, seed) {
  const random = seeded(seed);
  const shoe = shuffledDeck(random, rules.decks);
  const dealtBy = (gone) => withCards(NONE_DEALT, shoe.slice(0, gone));
  let gone = random(shoe.length);
  while (shuffleDue(rules, dealtBy(gone))) gone = Math.floor(gone * 0.9);
  const deck = shoe.slice(gone);
  if (random(4) === 0) deck.sort((a, b) => Number(pointsOf(b) === 10) - Number(pointsOf(a) === 10));
  return gone > 0 ? { deck, dealt: dealtBy(gone) } : { deck };
}

/** Finished rounds under any rules, played at random but with a liking for splits. */
export const games = fc
  .record({
    rules: fc.record(
      Object.fromEntries(RULE_NAMES.map((name) => [name, fc.constantFrom(...RULE_OPTIONS[name])])),
    ),
    bets: fc.array(fc.nat(200), { minLength: 3, maxLength: 3 }).filter((bets) => sum(bets) > 0),
    spare: fc.nat(200_000),
    seed: fc.nat(),
  })
  .map(({ rules, bets, spare, seed }) => {
    const random = seeded(`choices ${seed}`);
    const setup = {
      rules: { ...rules },
      bets: bets.map((bet) => bet * 100),
      bankroll: sum(bets) * 100 + spare,
      ...partDealt(rules, seed),
    };
    let round = expectOk(foldRound(setup, []));
    while (round.turn) {
      const actions = availableActions(round);
      const action = actions.includes('split') && random(5) ? 'split' : actions[random(actions.length)];
      round = expectOk(foldRound(setup, [...round.actions, action]));
    }
    return { setup, round };
  });
