import { isMistake, type Verdict, verdictOn } from '@shared/advice';
import { costOf } from '@shared/chart';
import { sum } from '@shared/money';
import { expectOk } from '@shared/result';
import { appraise } from '../analysis/advice';
import { chartFor } from '../analysis/chart';
import { type Position, positionKey, type TracedRound, traceRound } from '../engine/position';
import { roundNet } from '../engine/settlement';
import type { GradedRound } from '../store/grades';
import type { RoundRecord } from '../table/state';
import { tally } from './tally';

function assemble(record: RoundRecord, { round, positions }: TracedRound, verdicts: Verdict[]): GradedRound {
  const decisions = positions.map((position, index) => ({
    ...verdicts[index],
    cell: position.cell,
    key: positionKey(position),
  }));
  const { edge } = chartFor(record.rules);
  const cost = sum(verdicts.filter(({ grade }) => isMistake(grade)).map((mistake) => mistake.cost));
  const totals = tally({ ...record, edge, net: roundNet(round), cost, grades: verdicts });
  return { id: record.id, edge, decisions, totals };
}

export function gradeRound(record: RoundRecord): GradedRound {
  const traced = expectOk(traceRound(record, record.actions));
  const verdicts = traced.positions.map((each, index) =>
    verdictOn(appraise(each), record.actions[index], each.bet),
  );
  return assemble(record, traced, verdicts);
}

/** As `gradeRound`, from the grades that were stored. Null if there are none, or they are of other actions. */
export function recallGrades(
  { grades, ...record }: RoundRecord & { grades: Pick<Verdict, 'values' | 'grade'>[] | null },
  traced: TracedRound,
): GradedRound | null {
  const { positions } = traced;
  const fit = (values: object, { actions }: Position): boolean =>
    Object.keys(values).sort().join() === actions.toSorted().join();
  if (!grades?.every(({ values }, index) => fit(values, positions[index]))) return null;
  const verdicts = grades.map((grade, index) => {
    const action = record.actions[index];
    return { ...grade, action, cost: costOf(grade.values, action) * positions[index].bet };
  });
  return assemble(record, traced, verdicts);
}
