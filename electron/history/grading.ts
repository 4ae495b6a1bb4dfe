import { type Verdict, verdictOn } from '@shared/advice';
import type { CellAddress } from '@shared/chart';
import type { Hundredths } from '@shared/money';
import { expectOk } from '@shared/result';
import { appraise } from '../analysis/advice';
import { chartFor } from '../analysis/chart';
import { positionKey, traceRound } from '../engine/position';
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

export function gradeRound(record: RoundRecord): GradedRound {
  const { positions } = expectOk(traceRound(record, record.actions));
  const decisions = positions.map((position, index) => ({
    ...verdictOn(appraise(position), record.actions[index], position.bet),
    cell: position.cell,
    key: positionKey(position),
    advised: record.advised.includes(index),
  }));
  return { id: record.id, edge: chartFor(record.rules).edge, bets: record.bets, decisions };
}
