import { isMistake, verdictOn } from '@shared/game/advice';
import { ACE } from '@shared/game/cards';
import { type CellAddress, cellKey } from '@shared/game/chart';
import type { Scope } from '@shared/player/history';
import { ok, refuse, type Result } from '@shared/ipc/result';
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import type { DecisionAddress } from '@shared/player/sittings';
import type { Answer, PracticeCounts, Question } from '@shared/player/statistics';
import type { Analyser } from '../../analysis/analyser';
import { whyNot } from '../../engine/legality';
import { type Position, positionOf } from '../../engine/position';
import type { Round } from '../../engine/state';
import { viewOf } from '../../engine/view';
import { readChoices } from '../../store/history/choices';
import type { Database } from '../../store/base/connection';
import { readRecalls, type Recall, saveRecall } from '../../store/history/practice';
import { roundAt } from '../../store/history/round-rows';
import { requireSeq } from '../../store/history/rounds';
import { keyOf, keysIn } from '../hands/chart-hands';
import { practiceKeys, topicsFor } from './drills';
import { type Candidate, fromChart, gotWrong } from './own-hands';
import { comesBack, type Clock, momentOf, pickNext, recallAfter, standing } from './schedule';

const isIn = (cell: CellAddress, key: string): boolean =>
  key === 'insurance' ? cell.row === key && cell.up === ACE : key.startsWith(`${cellKey(cell)} `);

function countsOf(mistakes: { key: string }[], recalls: Map<string, Recall>, moment: Clock): PracticeCounts {
  const counts = { due: 0, resting: 0, retired: 0 };
  for (const { key } of mistakes) counts[standing(recalls.get(key), moment)]++;
  return counts;
}

/** Asks one decision at a time. All it writes is when each position comes back. */
export class Practice {
  private asked: { key: string; round: Round; mistakes: Candidate[]; fromChart: boolean } | null = null;

  constructor(
    private readonly db: Database,
    private readonly analyser: Pick<Analyser, 'advise' | 'chart'>,
  ) {}

  async next(rules: Rules, cell?: CellAddress, origin?: Scope['origin']): Promise<Result<Question>> {
    const chart = await this.analyser.chart(rules);
    const keys = cell
      ? keysIn(rules, chart, cell)
      : practiceKeys(topicsFor(rules, chart, readChoices(this.db, rules)));
    const mistakes = gotWrong(this.db, rules, origin).filter(({ key }) => !cell || isIn(cell, key));
    const candidates = [...mistakes, ...keys.map((key) => fromChart(rules, key))];
    if (candidates.length === 0) return refuse('not-found', 'refusal.insuranceNeedsAce');

    const recalls = readRecalls(this.db, rules);
    const moment = momentOf(recalls);
    const { deal, ...picked } = pickNext(candidates, recalls, moment);
    this.asked = { key: picked.key, round: deal() as Round, mistakes, fromChart: picked.lost === 0 };
    return ok({ ...picked, view: viewOf(this.asked.round), counts: countsOf(mistakes, recalls, moment) });
  }

  retry({ id, decision }: DecisionAddress): Question {
    const round = roundAt(this.db, requireSeq(this.db, id), decision);
    const key = keyOf(round);
    const mistakes = gotWrong(this.db, round.rules);
    const recalls = readRecalls(this.db, round.rules);
    const { lost = 0, imported = false } = mistakes.find((mistake) => mistake.key === key) ?? {};
    this.asked = { key, round, mistakes, fromChart: false };
    const counts = countsOf(mistakes, recalls, momentOf(recalls));
    return { key, lost, imported, finished: null, view: viewOf(round), counts };
  }

  async answer(key: string, action: Action): Promise<Result<Answer>> {
    const { asked } = this;
    const stale = refuse('stale', 'refusal.questionClosed');
    if (asked?.key !== key) return stale;
    const refusal = whyNot(asked.round, action);
    if (refusal) return refusal;

    const position = positionOf(asked.round) as Position;
    const advice = await this.analyser.advise(position);
    if (this.asked !== asked) return stale;
    const verdict = verdictOn(advice, action, position.bet);
    const recalls = readRecalls(this.db, position.rules);
    const moment = momentOf(recalls);
    const right = !isMistake(verdict.grade);
    const recall = recallAfter(recalls.get(key), right, moment);
    saveRecall(this.db, position.rules, key, recall, asked.fromChart && !right);
    this.asked = null;
    const counts = countsOf(asked.mistakes, recalls.set(key, recall), moment);
    return ok({ advice, verdict, comesBack: comesBack(recall, moment), counts });
  }
}
