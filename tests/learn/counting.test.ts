import { sum } from '@shared/game/money';
import { CLASSIC, TABLES } from '@shared/game/rules';
import { cutAt, trueCount } from '@shared/game/shoe';
import { expect, test } from 'vitest';
import { countdown, trueCounts } from '../../electron/learn/training/counting';
import { seeded } from '../support/random';

test('a deck to count down has no card twice', () => {
  expect(new Set(countdown(seeded('deck'))).size).toBe(45);
});

test.each([TABLES.europeanShoe, { ...CLASSIC, shuffle: '50%' }])(
  'true counts are asked before the cut card, at %j',
  (rules) => {
    const shoes = trueCounts(rules, cutAt(rules), seeded('counts'));
    expect(new Set(shoes.map(({ count, unseen }) => `${count} ${unseen}`)).size).toBe(10);
    expect(Math.max(...shoes.map(({ gone }) => gone))).toBeLessThanOrEqual(cutAt(rules));
    expect(sum(shoes.map(({ unseen }) => unseen % 13))).toBe(0);
    expect(Math.max(...shoes.map((shoe) => Math.abs(trueCount(shoe))))).toBeLessThanOrEqual(9);
  },
);
