import { ACE, RANKS, TEN } from '@shared/game/cards';
import type { CellAddress, ChartRow } from '@shared/game/chart';
import { t } from '../../words/language';

export const pointsText = (points: number): string => (points === ACE ? t('chart.ace') : String(points));

const numberOf = (row: ChartRow): number => Number(row.split('-')[1]);

/** For the edge of a grid, whose heading gives the kind. */
export function rowLabel(row: ChartRow): string {
  if (row === 'insurance') return t('chart.insuranceShort');
  const text = pointsText(numberOf(row));
  // With a comma, 2,2 would be a decimal in most of our languages.
  return row.startsWith('pair') ? `${text}-${text}` : text;
}

export function rowName(row: ChartRow): string {
  if (row === 'insurance') return t('row.insurance');
  if (row.startsWith('pair'))
    return t('hand.pair', { rank: numberOf(row) === TEN ? 'tens' : RANKS[numberOf(row) - 1] });
  return t(row.startsWith('soft') ? 'row.soft' : 'row.hard', { total: numberOf(row) });
}

export const cellName = ({ row, up }: CellAddress): string =>
  t('chart.cell', { row: rowName(row), up: String(up) });
