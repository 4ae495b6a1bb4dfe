import { bestAction } from '@shared/game/chart';
import { sum } from '@shared/game/money';
import { CLASSIC, EUROPEAN, TABLES } from '@shared/game/rules';
import { expect, test } from 'vitest';
import { valuesOf } from '../../electron/analysis/advice';
import { chartFor } from '../../electron/analysis/chart';
import { positionKey, positionOf } from '../../electron/engine/position';
import { roundNet } from '../../electron/engine/settlement';
import { playOut, seeded } from '../support/random';
import { fullShoePlay, meanAndError, roundsFromShoes } from './shoes';
import { THOROUGH } from '../support/thorough';

const SHARE = THOROUGH ? 1 : 4;

test.each([EUROPEAN, CLASSIC])('best play through the engine earns the edge ($blackjack)', (rules) => {
  const random = seeded('simulation');
  const known = new Map();
  const best = (round) => {
    const position = positionOf(round);
    const key = `${positionKey(position)} ${position.split ? position.seen : ''}`;
    if (!known.has(key)) known.set(key, bestAction(valuesOf(position)));
    return known.get(key);
  };
  const nets = Array.from(
    { length: 60_000 / SHARE },
    () => roundNet(playOut(random, rules, [100, 0, 0], best)) / 100,
  );
  const { mean, error } = meanAndError(nets);
  expect(Math.abs(mean - chartFor(rules).edge)).toBeLessThan(4 * error);
});

test.each(['europeanShoe', 'vegasShoe'])('lasting shoes through the engine earn the edge (%s)', (name) => {
  const rounds = [...roundsFromShoes(seeded(name), TABLES[name], 100_000 / SHARE, fullShoePlay())];
  expect(rounds.filter(({ dealt }) => sum(dealt) > 200).length).toBeGreaterThan(5000 / SHARE);
  const { mean, error } = meanAndError(rounds.map(({ net }) => net));
  expect(Math.abs(mean - chartFor(TABLES[name]).edge)).toBeLessThan(4 * error);
});
