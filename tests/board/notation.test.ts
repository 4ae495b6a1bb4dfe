import { CHART_ROWS, UP_CARDS } from '@shared/game/chart';
import { expectOk } from '@shared/ipc/result';
import { EUROPEAN, VEGAS_SHOE } from '@shared/game/rules';
import { expect, test } from 'vitest';
import { layoutOf, positionFrom } from '../../electron/engine/line';
import { positionOf } from '../../electron/engine/position';
import { foldRound } from '../../electron/engine/round';
import { viewOf } from '../../electron/engine/view';
import { atTable, layoutFrom } from '../../renderer/state/layouts';
import { readPosition } from '../../renderer/analyse/notation';
import { roundCases, setupOf } from '../support/cases';

const readInEnglish = (text) => readPosition(text, 'en');

test('suits that are typed stay, and the others make no twins', () => {
  const { hand, up, seen } = readInEnglish('A Ah v As / A');
  expect([hand[1], up]).toEqual(['Ah', 'As']);
  expect(new Set([...hand, up, ...seen]).size).toBe(4);
});

test('"as" is the ace of spades beside other suits, and any ace in a French or Spanish phrase', () => {
  for (const text of ['As 7d v 9h', 'As 7d contre 9', 'as 7♦ contra 9', 'As 7 v 9'])
    expect(readInEnglish(text).hand[0], text).toBe('As');
  expect(readInEnglish('As As v 6').hand).toEqual(['As', 'As']);
  for (const text of ['as as contre as', 'paire d’as contre l’as', 'as 7 contra un as con as']) {
    const { hand, up, seen } = readInEnglish(text);
    expect(new Set([...hand, up, ...seen].filter((card) => card[0] === 'A')).size, text).toBe(3);
  }
});

test('every cell of the chart opens on a hand of that cell', () => {
  for (const row of CHART_ROWS) {
    for (const up of row === 'insurance' ? [1] : UP_CARDS) {
      const position = expectOk(positionFrom(layoutFrom({ rules: EUROPEAN, cell: { row, up } })));
      expect(position.cell).toEqual({ row, up });
    }
  }
});

test('every decision of the reference cases opens as the position that it was', () => {
  for (const line of roundCases()) {
    foldRound(setupOf(line), line.actions, (event, round) => {
      if (event.type !== 'turn') return;
      const [opened, real] = [
        layoutFrom({ rules: round.rules, view: viewOf(round) }),
        layoutOf(positionOf(round)),
      ];
      expect({ ...opened, seen: opened.seen.toSorted() }).toEqual({ ...real, seen: real.seen.toSorted() });
    });
  }
});

test('a position moves to a smaller shoe without its twins or its cards gone', () => {
  const twins = {
    rules: VEGAS_SHOE,
    hand: ['8s', '8s'],
    up: '9s',
    seen: ['8s'],
    dealt: Array(13).fill(9),
    split: true,
  };
  expect(expectOk(positionFrom(atTable(twins, EUROPEAN)))).toMatchObject({ split: true, splitLimit: 1 });
});
