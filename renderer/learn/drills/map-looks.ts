import { type CellAddress, cellKey } from '@shared/game/chart';
import type { CellMastery, Mastery } from '@shared/ipc/drills';
import type { CellLook } from '../../coach/chart/ChartGrid.vue';
import { credits, per100 } from '../../words/format';
import { t } from '../../words/language';
import { exactTableName } from '../../words/tables';

/** A share of the bet that `per100` would show as 0. */
const NO_COST = 0.00005;

const withBar = (share: number, colour: string): string =>
  `linear-gradient(var(--text), var(--text)) 0 100% / ${share * 100}% 0.2rem no-repeat ${colour}`;

export const LEGEND = {
  solid: { text: '✓', background: '#1d6b45' },
  learning: { text: '~', background: '#6b5a1f' },
  weak: { text: '×', background: '#b5322c' },
  differs: { text: '≠', background: '#2b5c9e' },
  costing: { text: '', background: withBar(0.7, 'var(--raised)') },
};

const recordOf = ({ level, right, wrong, cost, lost, due }: CellMastery): (string | false)[] => [
  t('mastery.record', { level, right, wrong }),
  cost >= NO_COST && t('mastery.costing', { cost: per100(cost) }),
  lost > 0 && t('mastery.lost', { amount: credits(lost) }),
  due && t('mastery.due'),
];

export function looksOf(mastery?: Mastery): (cell: CellAddress) => CellLook {
  const met = new Map(mastery?.cells.map((cell) => [cellKey(cell), cell]));
  const differing = new Map(mastery?.differing.map((cell) => [cellKey(cell), cell.known]));
  const dearest = Math.max(...[...met.values()].map(({ cost }) => cost));

  return (address) => {
    const [cell, known] = [met.get(cellKey(address)), differing.get(cellKey(address))];
    if (!cell && !known) return { text: '', meaning: t('mastery.unmet') };
    const { text, background } = LEGEND[cell && !known ? cell.level : 'differs'];
    const sentences = [
      known && t('drills.differs', { table: exactTableName(known.rules), action: t(`action.${known.play}`) }),
      ...(cell ? recordOf(cell) : []),
    ];
    return {
      text,
      // The square root keeps small costs visible beside one large one.
      background:
        cell && cell.cost >= NO_COST ? withBar(Math.sqrt(cell.cost / dearest), background) : background,
      meaning: sentences.filter(Boolean).join(' '),
    };
  };
}

/** The cell that costs most, or else a weak one, or else one that differs. */
export function mostPressing({ cells, differing }: Mastery): CellAddress | undefined {
  const troubled = cells.filter(({ cost, level }) => cost >= NO_COST || level === 'weak');
  const cell = troubled.toSorted((a, b) => b.cost - a.cost).at(0) ?? differing.at(0);
  return cell && { row: cell.row, up: cell.up };
}
