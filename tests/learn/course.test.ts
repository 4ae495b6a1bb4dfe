// @vitest-environment happy-dom
import { MISTAKE_BANDS } from '@shared/game/advice';
import { bestAction, ranked } from '@shared/game/chart';
import { isTaughtBy, lessonOf, lessonsAt } from '@shared/game/lessons';
import { expectOk } from '@shared/ipc/result';
import { CLASSIC, EUROPEAN, TABLES, VEGAS_SHOE } from '@shared/game/rules';
import { ruleFor } from '@shared/game/thumb';
import { describe, expect, test } from 'vitest';
import { chartFor } from '../../electron/analysis/chart';
import { lessonAt } from '../../electron/learn/course/lesson';
import { LessonTable } from '../../electron/learn/course/lesson-table';
import { passedAt, passLesson } from '../../electron/learn/course/progress';
import { rulesOfThumb } from '../../electron/learn/course/thumb';
import { preferencesAreSound } from '../../electron/store/state/preferences';
import { FIRST_STACK, firstRoundLines } from '../../renderer/learn/course/first-round';
import { ideasOf } from '../../renderer/learn/course/ideas';
import { questionsOf } from '../../renderer/learn/course/questions';
import { freshDatabase } from '../support/database';
import { randomRules, seeded } from '../support/random';
import { analyserInThread } from '../support/review';

const random = seeded('course');
const table = new LessonTable(analyserInThread, random);
const deal = async (rules, stack) => expectOk(await table.deal(rules, stack));
const act = async (move, action) => expectOk(await table.act(move.table.revision, action));
const openAt = ({ values }) => ranked(values).map(([action]) => action);

describe.each([
  ['the default table', EUROPEAN],
  ['the Las Vegas shoe', VEGAS_SHOE],
  ...Array.from({ length: 3 }, (_, at) => [`random table ${at}`, randomRules(random)]),
])('at %s', (_, rules) => {
  let made;
  const course = () => {
    const chart = chartFor(rules);
    const thumbs = made ? [] : rulesOfThumb(rules, chart);
    return (made ??= Object.fromEntries(
      lessonsAt(rules).map((id) => [id, lessonAt(rules, chart, thumbs, id)]),
    ));
  };

  test('every hand has a clear answer, which the analyser and the rules taught so far both give', async () => {
    for (const [id, { tries, checks, thumbs }] of Object.entries(course())) {
      expect(tries.length, id).toBeGreaterThanOrEqual(3);
      expect(checks.length + questionsOf(id, rules, course()[id]).length, id).toBe(4);
      if (id === 'cards') continue;
      const known = thumbs.filter(
        (rule) => lessonsAt(rules).indexOf(lessonOf(rule)) <= lessonsAt(rules).indexOf(id),
      );
      for (const stack of [...tries, ...checks]) {
        let move = await deal(rules, stack);
        if (move.advice.cell.row === 'insurance') {
          expect([id, bestAction(move.advice.values)]).toEqual(['giveUp', 'decline']);
          move = await act(move, 'decline');
        }
        const { advice } = move;
        const [[best, value], [, second]] = ranked(advice.values);
        const taught = ruleFor(known, advice.cell, openAt(advice))?.action;
        expect(taught ?? 'hit', `${id} ${JSON.stringify(stack)}`).toBe(best);
        expect(isTaughtBy(id, best)).toBe(true);
        expect(value - second).toBeGreaterThanOrEqual(MISTAKE_BANDS.mistake);
      }
    }
  });

  test('the pictures show the analyser’s figures, and bear out the words beside them', async () => {
    const { stand, soft, double, split, cost } = course();
    const { advice } = await deal(rules, { hand: ['Ts', '4h'], dealer: ['6d'] });
    const bar = (bars, of) => bars.find((each) => each.of === of).value;
    // The pictures are for a full shoe, and this hand has taken cards out of it.
    expect(bar(stand.figures.dealerBust, 6)).toBeCloseTo(advice.chances.dealer.bust, 1);
    expect(bar(stand.figures.ownBust, 14)).toBeCloseTo(advice.chances.bust, 1);
    expect(bar(stand.figures.ownBust, 11)).toBe(0);

    const { cells } = chartFor(rules);
    for (const { of, value } of double.figures.gain)
      expect(value > 0).toBe(cells[`hard-11 ${of}`].best === 'double');
    for (const { of, value } of split.figures.gain)
      expect(value > 0).toBe(cells[`pair-${of} 6`].best === 'split');
    expect(bar(double.figures.gain, 6)).toBeGreaterThan(0);
    expect(bar(split.figures.gain, 8)).toBeGreaterThan(0);
    expect(bar(soft.figures.gain, 16)).toBeGreaterThan(0);
    expect(cost.insurance).toBeLessThan(0);
    expect(cost.figures.tableEdges.map(({ value }) => value > 0)).toEqual(
      Object.values(TABLES).map((each) => each === EUROPEAN),
    );
  });

  test('it teaches only what the table allows', () => {
    const text = Object.entries(course())
      .flatMap(([id, lesson]) => ideasOf(id, rules, lesson))
      .flatMap(({ title, paragraphs }) => [title, ...paragraphs])
      .join(' ');
    expect(/give up/i.test(text)).toBe(rules.surrender !== false);
    expect(/running count/.test(text)).toBe(rules.shuffle !== 'each-round');
    expect(text).toContain('At casino tables you lose money over time');
    expect(text).not.toMatch(/NaN|undefined|[{}]/);
  });

  test('the right answers are the engine’s', async () => {
    const answer = ({ answers, right }) => answers[right];
    const [king, ace, , blackjack] = questionsOf('cards', rules, course().cards);
    for (const question of [king, ace, blackjack]) {
      let move = await deal(rules, { hand: question.cards, dealer: ['8d'] });
      if (question.cards.length > 2) move = await act(move, 'hit');
      const { total, status } = move.table.round.hands[0].score;
      expect(answer(question)).toBe(
        question === blackjack ? (status === 'blackjack' ? 'Yes' : 'No') : String(total),
      );
    }
    expect(answer(questionsOf('cost', rules, course().cost)[0])).toBe(
      chartFor(rules).edge > 0 ? 'I win' : 'I lose',
    );
    if (course().counting)
      expect(questionsOf('counting', rules, course().counting).map(answer)).toEqual([
        '+2',
        '−2',
        rules.decks > 1 ? '+2' : '+4',
        'No',
      ]);
  });
});

test('the first round asks for the best play, and goes as it is told, at any table', async () => {
  for (const rules of [...Object.values(TABLES), ...Array.from({ length: 20 }, () => randomRules(random))]) {
    const [, ...presses] = firstRoundLines(rules).flatMap(({ press }) => press ?? []);
    let move = await deal(rules, FIRST_STACK);
    for (const press of presses) {
      expect(bestAction(move.advice.values)).toBe(press);
      move = await act(move, press);
    }
    const { hands, dealer, net } = move.table.round;
    expect([hands[0].score.total, dealer.cards.map(({ card }) => card), net]).toEqual([
      19,
      FIRST_STACK.dealer,
      1000,
    ]);
  }
});

test('a late answer to the hand before, and a card that the deck holds once, are refused', async () => {
  const stack = { hand: ['Ts', '6h'], dealer: ['9d'] };
  const before = await deal(CLASSIC, stack);
  await deal(CLASSIC, stack);
  expect((await table.act(before.table.revision, 'hit')).code).toBe('stale');
  expect((await table.deal(CLASSIC, { ...stack, dealer: ['Ts'] })).code).toBe('bad-cards');
});

test('progress is kept for each table, and checked as it is read', async () => {
  const { db } = await freshDatabase();
  for (const lesson of ['soft', 'cards', 'soft']) passLesson(db, EUROPEAN, lesson);
  passLesson(db, VEGAS_SHOE, 'counting');
  expect([EUROPEAN, VEGAS_SHOE, CLASSIC].map((rules) => passedAt(db, rules))).toEqual([
    ['cards', 'soft'],
    ['counting'],
    [],
  ]);
  expect(preferencesAreSound(db)).toBe(true);
  db.exec(`UPDATE preferences SET json = replace(json, 'soft', 'sofu')`);
  expect(preferencesAreSound(db)).toBe(false);
  expect([EUROPEAN, VEGAS_SHOE].map((rules) => passedAt(db, rules))).toEqual([['cards'], ['counting']]);
});
