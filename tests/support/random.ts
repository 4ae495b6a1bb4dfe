import { createHash } from 'node:crypto';
import { expectOk } from '@shared/ipc/result';
import { RULE_NAMES, RULE_OPTIONS } from '@shared/game/rules';
import { availableActions } from '../../electron/engine/legality';
import { foldRound } from '../../electron/engine/round';
import { shuffledDeck } from '../../electron/engine/shuffle';

/** A seeded `randomBelow`, from a hash of the seed and a counter. */
export function seeded(seed) {
  let block = Buffer.alloc(0);
  let counter = 0;
  let offset = 0;
  return (limit) => {
    if (offset === block.length) {
      block = createHash('sha512').update(`${seed} ${counter++}`).digest();
      offset = 0;
    }
    offset += 4;
    return Math.floor((block.readUInt32LE(offset - 4) / 2 ** 32) * limit);
  };
}

export const pick = (random, items) => items[random(items.length)];

export const randomRules = (random) =>
  Object.fromEntries(RULE_NAMES.map((name) => [name, pick(random, RULE_OPTIONS[name])]));

/** Plays a round to its end, at random unless `choose` is given. */
export function playOut(random, rules, bets, choose = (round) => pick(random, availableActions(round))) {
  const setup = { rules, bankroll: null, bets, deck: shuffledDeck(random, rules.decks) };
  let round = expectOk(foldRound(setup, []));
  while (round.turn) round = expectOk(foldRound(setup, [...round.actions, choose(round)]));
  return round;
}
