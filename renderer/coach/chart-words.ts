import type { Grade } from '@shared/advice';
import { ACE } from '@shared/cards';
import type { CellAddress, ChartRow, RowKind } from '@shared/chart';

export const KIND_WORDS: Record<RowKind, string> = { hard: 'Hard', soft: 'Soft', pair: 'Pairs' };

export const GRADE_WORDS: Record<Grade, string> = {
  correct: 'Correct',
  'by-the-chart': 'By the chart',
  slip: 'Slip',
  mistake: 'Mistake',
  blunder: 'Blunder',
};

export const pointsText = (points: number): string => (points === ACE ? 'A' : String(points));

const numberOf = (row: ChartRow): number => Number(row.split('-')[1]);

/** For the edge of a grid, whose heading gives the kind. */
export function rowLabel(row: ChartRow): string {
  if (row === 'insurance') return 'Ins.';
  const text = pointsText(numberOf(row));
  return row.startsWith('pair') ? `${text},${text}` : text;
}

export function rowName(row: ChartRow): string {
  if (row === 'insurance') return 'Insurance';
  if (row.startsWith('pair')) return `A pair of ${numberOf(row) === ACE ? 'ace' : numberOf(row)}s`;
  return `${row.startsWith('soft') ? 'Soft' : 'Hard'} ${numberOf(row)}`;
}

export const cellName = ({ row, up }: CellAddress): string =>
  `${rowName(row)} against ${up === ACE ? 'an ace' : up}`;
