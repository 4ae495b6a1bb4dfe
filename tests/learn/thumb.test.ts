// @vitest-environment happy-dom
import { DECK, pointsOf } from '@shared/game/cards';
import { cellKey, rowOfHand, UP_CARDS } from '@shared/game/chart';
import { expectOk, ok, refuse } from '@shared/ipc/result';
import { CLASSIC, TABLES } from '@shared/game/rules';
import { overruledBy } from '@shared/game/thumb';
import { flushPromises, mount } from '@vue/test-utils';
import { describe, expect, test } from 'vitest';
import { advise } from '../../electron/analysis/advice';
import { chartFor } from '../../electron/analysis/chart';
import { positionOf } from '../../electron/engine/position';
import { foldRound } from '../../electron/engine/round';
import { viewOf } from '../../electron/engine/view';
import { rulesOfThumb } from '../../electron/learn/course/thumb';
import { ruleInWords } from '../../renderer/coach/advice/thumb-words';
import ThumbRule from '../../renderer/coach/advice/ThumbRule.vue';
import { standInBridge } from '../support/bridge';
import { randomRules, seeded } from '../support/random';

/** How often each cell is dealt, by counting every three real cards. It shares nothing with the search. */
function dealtCells(rules) {
  const [chances, size] = [new Map(), 52 * rules.decks];
  for (const first of DECK)
    for (const second of DECK) {
      if (pointsOf(first) * pointsOf(second) === 10 && pointsOf(first) + pointsOf(second) === 11) continue;
      const row = rowOfHand(rules, [first, second], false);
      for (const up of DECK) {
        const ways =
          rules.decks * (rules.decks - (second === first)) * (rules.decks - (up === first) - (up === second));
        const key = cellKey({ row, up: pointsOf(up) });
        chances.set(key, (chances.get(key) ?? 0) + ways / (size * (size - 1) * (size - 2)));
      }
    }
  return [...chances].map(([key, chance]) => ({ ...chartFor(rules).cells[key], chance }));
}

const costsOf = (cells, thumbs) =>
  cells.map(({ row, up, values, best }) => {
    const rule = thumbs.find(
      ({ rows, ups, action }) => rows.includes(row) && ups.includes(up) && action in values,
    );
    return values[best] - values[rule?.action ?? 'hit'];
  });

const lossOf = (cells, thumbs) =>
  costsOf(cells, thumbs).reduce((all, cost, at) => all + cost * cells[at].chance, 0);

const random = seeded('rules of thumb');

describe.each([
  ...Object.entries(TABLES).map(([name, rules]) => [name, rules, 14]),
  ...Array.from({ length: 5 }, (_, at) => [`random table ${at}`, randomRules(random), 18]),
])('%s', (_, rules, most) => {
  test('a few rules lose under 0.1% of the bet, save what they say, and can be said', () => {
    const [cells, thumbs] = [dealtCells(rules), rulesOfThumb(rules, chartFor(rules))];
    const loss = lossOf(cells, thumbs);
    expect(loss).toBeLessThan(0.001);
    expect(thumbs.length).toBeLessThanOrEqual(most);
    if (most === 14) expect(Math.max(...costsOf(cells, thumbs))).toBeLessThan(0.1);

    for (const [at, rule] of thumbs.entries()) {
      expect(rule.saves).toBeGreaterThan(0);
      expect(rule.saves).toBeCloseTo(lossOf(cells, thumbs.toSpliced(at, 1)) - loss, 9);
      expect(`,${UP_CARDS},`).toContain(`,${rule.ups},`);
      expect(ruleInWords(rule).length).toBeLessThan(60);
      if (rule.action === 'split') continue;
      // The sentence gives the ends only, so all between them must be meant, and the pairs of those totals too.
      const [kind, from] = rule.rows[0].split('-');
      const totals = rule.rows.filter((row) => row.startsWith(kind)).map((_, step) => Number(from) + step);
      const pairs = totals
        .filter((total) => kind === 'hard' && total % 2 === 0)
        .map((total) => `pair-${total / 2}`);
      expect(rule.rows.toSorted()).toEqual([...totals.map((total) => `${kind}-${total}`), ...pairs].sort());
    }
  });
});

const SPLIT = { rows: ['pair-1', 'pair-8'], ups: UP_CARDS, action: 'split' };
const STAND = {
  rows: ['hard-12', 'hard-13', 'hard-14', 'hard-15', 'hard-16', 'pair-8'],
  ups: [2, 3, 4, 5, 6],
  action: 'stand',
};

test.each([
  [SPLIT, 'Always split aces and 8s.'],
  [STAND, 'With hard 12 to 16, stand against 2 to 6.'],
  [{ rows: ['soft-19', 'soft-20'], ups: UP_CARDS, action: 'stand' }, 'With soft 19 or more, always stand.'],
  [
    { rows: ['hard-10', 'pair-5', 'hard-11'], ups: [8], action: 'double' },
    'With hard 10 or 11, double against an 8.',
  ],
  [
    { rows: ['hard-16', 'pair-8'], ups: [10, 1], action: 'surrender' },
    'With hard 16, give up against 10 or ace.',
  ],
])('a rule is one sentence (%#)', (rule, sentence) => {
  expect(ruleInWords(rule)).toBe(sentence);
});

test('a rule knows which others come before it', () => {
  expect([SPLIT, STAND].map((rule) => overruledBy([SPLIT, STAND], rule))).toEqual([[], ['split']]);
});

test.each([
  ['Ts 6d 5h 2c', 'Rule of thumb: With hard 12 to 16, stand against 2 to 6.'],
  ['8s 6d 8h 2c', 'Rule of thumb: Always split aces and 8s.'],
  ['Ts 9d 3h 2c', 'Rule of thumb: When no rule fits, take a card.'],
  [
    'Ts 2d 2h 2c',
    'This hand is an exception to the rule of thumb “With hard 12 to 16, stand against 2 to 6.”',
  ],
  ['6s 5d 5h 2c', 'This hand is an exception to the rule of thumb “When no rule fits, take a card.”'],
  ['Ts Ad 5h 2c', ''],
  ['Ts 6d 5h 2c', '', refuse('stale', 'refusal.stale')],
])('for %s a hint adds “%s”', async (cards, text, reply = ok([SPLIT, STAND])) => {
  standInBridge({ 'learn.rulesOfThumb': () => reply });
  const round = expectOk(
    foldRound({ rules: CLASSIC, bankroll: null, bets: [100, 0, 0], deck: cards.split(' ') }, []),
  );
  const line = mount(ThumbRule, {
    props: { rules: CLASSIC, view: viewOf(round), advice: advise(positionOf(round)) },
  });
  await flushPromises();
  expect(line.text()).toBe(text);
});
