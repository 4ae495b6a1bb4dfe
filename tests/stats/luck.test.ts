// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { chanceOfFurther, luckInWords } from '../../renderer/stats/luck';

test.each([
  [0, 1],
  [1, 0.3173105],
  [-1.959964, 0.05],
  [3, 0.0026998],
])('%f standard deviations', (score, chance) => {
  expect(chanceOfFurther(score)).toBeCloseTo(chance, 6);
});

test('luck is put into words', () => {
  expect(luckInWords(0.3)).toMatch(/close to average/);
  expect(luckInWords(-2.326)).toMatch(/bad luck is unusual.*1 player in 50 /);
  expect(luckInWords(-8)).toMatch(/fewer than 1 player in a million/);
});
