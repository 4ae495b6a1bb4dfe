import { rankOf, RANKS } from '@shared/game/cards';
import { bestAction } from '@shared/game/chart';
import { sum } from '@shared/game/money';
import { expectOk } from '@shared/ipc/result';
import { NONE_DEALT, shuffleDue, withCards } from '@shared/game/shoe';
import { valuesOf } from '../../electron/analysis/advice';
import { availableActions } from '../../electron/engine/legality';
import { positionKey, positionOf, traceRound } from '../../electron/engine/position';
import { foldRound } from '../../electron/engine/round';
import { roundNet } from '../../electron/engine/settlement';
import { shuffledDeck } from '../../electron/engine/shuffle';
import { pick } from '../support/random';

function play(setup, choose) {
  let round = expectOk(foldRound(setup, []));
  while (round.turn) round = expectOk(foldRound(setup, [...round.actions, choose(round)]));
  return round;
}

/** A shoe dealt to a random depth. A lopsided one loses some ranks first, so that they run out. */
export function partDealt(random, rules, lopsided = false) {
  const deck = shuffledDeck(random, rules.decks);
  const early = new Set(lopsided ? RANKS.filter(() => random(3) > 0) : []);
  const inTurn = deck.toSorted((a, b) => early.has(rankOf(b)) - early.has(rankOf(a)));
  let dealt = NONE_DEALT;
  let gone = 0;
  for (const depth = lopsided ? deck.length : random(deck.length * 0.75); gone < depth; gone++) {
    const deeper = withCards(dealt, [inTurn[gone]]);
    if (shuffleDue(rules, deeper)) break;
    dealt = deeper;
  }
  const left = inTurn.slice(gone);
  return { dealt, deck: Array.from({ length: left.length }, () => left.splice(random(left.length), 1)[0]) };
}

/** The decisions of one round from a part-dealt shoe, played at random but with a taste for splitting. */
export function randomPositions(random, rules, bets, lopsided = false) {
  const setup = { rules, bankroll: null, bets, ...partDealt(random, rules, lopsided) };
  const { actions } = play(setup, (round) => {
    const open = availableActions(round);
    return open.includes('split') && random(4) > 0 ? 'split' : pick(random, open);
  });
  return expectOk(traceRound(setup, actions)).positions;
}

const bestPlay = (position) =>
  position.cell.row === 'insurance' ? 'decline' : bestAction(valuesOf(position));

/** Plays one box round after round through the engine, shuffling only when it is due. Nets are in bets. */
export function* roundsFromShoes(random, rules, count, choose = bestPlay) {
  let [deck, dealt] = [[], NONE_DEALT];
  for (let played = 0; played < count; played++) {
    if (played === 0 || shuffleDue(rules, dealt))
      [deck, dealt] = [shuffledDeck(random, rules.decks), NONE_DEALT];
    const setup = { rules, bankroll: null, bets: [100, 0, 0], deck: deck.slice(0, 60), dealt };
    const round = play(setup, (each) => choose(positionOf(each)));
    yield { dealt, net: roundNet(round) / 100 };
    dealt = withCards(dealt, deck.splice(0, round.drawn));
  }
}

export function meanAndError(samples) {
  const mean = sum(samples) / samples.length;
  const variance = sum(samples.map((each) => (each - mean) ** 2)) / (samples.length - 1);
  return { mean, error: Math.sqrt(variance / samples.length) };
}

/** Best play off a full shoe, worked out once for each hand. It does not count cards. */
export function fullShoePlay() {
  const known = new Map();
  return (position) => {
    const key = `${positionKey(position)} ${position.actions} ${position.splitLimit}`;
    if (!known.has(key)) {
      const seen = [position.seen[0], ...position.hand, ...(position.split ? [position.hand[0]] : [])];
      known.set(key, bestPlay({ ...position, seen, dealt: NONE_DEALT }));
    }
    return known.get(key);
  };
}
