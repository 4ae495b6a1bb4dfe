import type { Action } from '@shared/game/actions';
import { ACE } from '@shared/game/cards';
import { type CellAddress, cellKey, type Chart, ranked, ROWS_BY_KIND, UP_CARDS } from '@shared/game/chart';
import { type LessonId, lessonOf } from '@shared/game/lessons';
import { CREDIT } from '@shared/game/money';
import { numberOf } from '@shared/game/thumb';
import type { Bar, Material } from '@shared/ipc/course';
import { pointsText } from '../../../coach/chart/chart-words';
import { expectedCredits, percent, signed } from '../../../words/format';
import { t } from '../../../words/language';
import type { Bars, Column, Idea, Quiz, Step } from './steps';

export const STIFF_ROWS = ROWS_BY_KIND.hard.filter((row) => numberOf(row) >= 12);

/** An ace brings the question of insurance, which the early lessons have not explained. */
export const BELOW_ACE = UP_CARDS.filter((up) => up !== ACE);

export const handsOf = ({ tries, check }: Material): Step[] => [
  ...tries.map((play) => ({ play })),
  { check },
];

export const chances = (caption: string, bars: Bar[], label: (of: number) => string): Bars => ({
  caption,
  signed: false,
  columns: bars.map(({ of, value }) => ({ label: label(of), value, text: percent(value) })),
});

/** What an action gains over the best of the others. No bar where it is not allowed. */
export function gain({ cells }: Chart, of: number, cell: CellAddress, action: Action, over?: Action): Bar[] {
  const { values } = cells[cellKey(cell)];
  const [[, other]] = ranked(values).filter(([each]) => (over ? each === over : each !== action));
  const own = values[action];
  return own === undefined ? [] : [{ of, value: own - other }];
}

export const gains = (caption: string, bars: Bar[], label: (of: number) => string = pointsText): Bars => ({
  caption,
  signed: true,
  columns: bars.map(({ of, value }) => ({
    label: label(of),
    value,
    text: signed(Math.abs(value) < 0.01 ? 100 * value : Math.round(100 * value)),
  })),
});

export const edgeColumn = (label: string, edge: number): Column => ({
  label,
  value: edge,
  text: expectedCredits(100 * CREDIT * edge),
});

/** A table may have no rule worth learning. */
export function rulesPage(lesson: LessonId, { thumbs }: Material, opening = t('idea.rules.table')): Idea {
  const count = thumbs.filter((rule) => lessonOf(rule) === lesson).length;
  return count === 0
    ? { title: t('idea.noRule'), paragraphs: [t('idea.noRule.text')], picture: 'rules' }
    : { title: t('idea.rules', { count }), paragraphs: [opening, t('idea.rules.saves')], picture: 'rules' };
}

type Answers = Pick<Quiz, 'answers' | 'right'>;

/** In rising order, so that the right answer has no place of its own. */
export function among(right: number, wrong: number[], format: (value: number) => string): Answers {
  const all = [...new Set([right, ...wrong])].sort((a, b) => a - b);
  return { answers: all.map(format), right: all.indexOf(right) };
}

export const yesOrNo = (yes: boolean): Answers => ({
  answers: [t('ask.yes'), t('ask.no')],
  right: yes ? 0 : 1,
});

export const winOrLose = (net: number): Answers => ({
  answers: [t('ask.win'), t('ask.even'), t('ask.lose')],
  right: 1 - Math.sign(net),
});
