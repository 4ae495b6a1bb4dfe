import { expectOk } from '@shared/ipc/result';
import { expect } from 'vitest';
import { traceRound } from '../../electron/engine/position';
import { setupOf } from '../support/cases';

export function expectValues(actual, expected) {
  expect(Object.keys(actual).sort()).toEqual(Object.keys(expected).sort());
  for (const action in expected) expect(Math.abs(actual[action] - expected[action])).toBeLessThan(1e-9);
}

export const positionAfter = (rules, bets, cards, actions = [], dealt = undefined) =>
  expectOk(traceRound(setupOf({ rules, bets, cards: cards.split(' '), dealt }), actions)).positions.at(-1);
