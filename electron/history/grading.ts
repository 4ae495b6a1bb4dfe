import { type Verdict, verdictOn } from '@shared/advice';
import { type CellAddress, costOf } from '@shared/chart';
import type { Hundredths } from '@shared/money';
import { expectOk } from '@shared/result';
import { appraise } from '../analysis/advice';
import { chartFor } from '../analysis/chart';
import { type Position, positionKey, type TracedRound, traceRound } from '../engine/position';
import type { RoundRecord } from '../table/state';

export interface GradedDecision extends Verdict {
  cell: CellAddress;
  key: string;
  advised: boolean;
}

export interface GradedRound {
  id: string;
  edge: number;
  bets: Hundredths[];
  decisions: GradedDecision[];
}

function assemble(record: RoundRecord, positions: Position[], verdicts: Verdict[]): GradedRound {
  const decisions = positions.map((position, index) => ({
    ...verdicts[index],
    cell: position.cell,
    key: positionKey(position),
    advised: record.advised.includes(index),
  }));
  return { id: record.id, edge: chartFor(record.rules).edge, bets: record.bets, decisions };
}

export function gradeRound(record: RoundRecord): GradedRound {
  const { positions } = expectOk(traceRound(record, record.actions));
  const verdicts = positions.map((each, index) => verdictOn(appraise(each), record.actions[index], each.bet));
  return assemble(record, positions, verdicts);
}

/** As `gradeRound`, from the grades that were stored. Null if there are none, or they are of other actions. */
export function recallGrades(
  { grades, ...record }: RoundRecord & { grades: Pick<Verdict, 'values' | 'grade'>[] | null },
  { positions }: TracedRound,
): GradedRound | null {
  const fit = (values: object, { actions }: Position): boolean =>
    Object.keys(values).sort().join() === actions.toSorted().join();
  if (!grades?.every(({ values }, index) => fit(values, positions[index]))) return null;
  const verdicts = grades.map((grade, index) => {
    const action = record.actions[index];
    return { ...grade, action, cost: costOf(grade.values, action) * positions[index].bet };
  });
  return assemble(record, positions, verdicts);
}
