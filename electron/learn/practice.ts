import { isMistake, verdictOn } from '@shared/advice';
import { type CellAddress, cellKey } from '@shared/chart';
import type { Scope } from '@shared/history';
import { expectOk, ok, refuse, type Result } from '@shared/result';
import type { Action } from '@shared/round';
import type { Rules } from '@shared/rules';
import type { DecisionAddress } from '@shared/sittings';
import type { Answer, PracticeCounts, Question } from '@shared/statistics';
import type { Analyser } from '../analysis/analyser';
import { whyNot } from '../engine/legality';
import { type Position, positionKey, positionOf } from '../engine/position';
import { foldRound } from '../engine/round';
import type { Round } from '../engine/state';
import { viewOf } from '../engine/view';
import { unsound } from '../store/checks';
import type { Database } from '../store/connection';
import { readMistakes, readRecalls, type Recall, saveRecall, type StoredMistake } from '../store/practice';
import { readRound, roundAt } from '../store/round-rows';
import { requireSeq } from '../store/rounds';
import { drillsFromChart } from './drills';
import { comesBack, type Moment, pickNext, recallAfter, standing } from './schedule';

const positionAt = (round: Round): Position => positionOf(round) as Position;

const momentOf = (recalls: Map<string, Recall>): Moment => ({
  now: Date.now(),
  turn: recalls.values().reduce((latest, { turn }) => Math.max(latest, turn), 0),
});

function countsOf(mistakes: { key: string }[], recalls: Map<string, Recall>, moment: Moment): PracticeCounts {
  const counts = { due: 0, resting: 0, retired: 0 };
  for (const { key } of mistakes) counts[standing(recalls.get(key), moment)]++;
  return counts;
}

/** Asks one decision at a time. All it writes is when each position comes back. */
export class Practice {
  private asked: { key: string; round: Round; mistakes: StoredMistake[] } | null = null;

  constructor(
    private readonly db: Database,
    private readonly analyser: Pick<Analyser, 'advise' | 'chart'>,
  ) {}

  async next(rules: Rules, cell?: CellAddress, origin?: Scope['origin']): Promise<Result<Question>> {
    const drills = drillsFromChart(rules, await this.analyser.chart(rules), cell);
    const mistakes = readMistakes(this.db, rules, origin).filter(
      (mistake) => !cell || cellKey(mistake) === cellKey(cell),
    );
    const candidates = [
      ...mistakes.map(({ key, lost, imports, seq, decision }) => ({
        key,
        lost,
        imported: imports > 0,
        deal: () => this.dealAgain(key, seq, decision),
      })),
      ...drills.map((round) => ({
        key: positionKey(positionAt(round)),
        lost: 0,
        imported: false,
        deal: () => round,
      })),
    ];
    if (candidates.length === 0) return refuse('not-found', 'refusal.insuranceNeedsAce');

    const recalls = readRecalls(this.db, rules);
    const moment = momentOf(recalls);
    const { deal, ...picked } = pickNext(candidates, recalls, moment);
    this.asked = { key: picked.key, round: deal(), mistakes };
    return ok({ ...picked, view: viewOf(this.asked.round), counts: countsOf(mistakes, recalls, moment) });
  }

  retry({ id, decision }: DecisionAddress): Question {
    const round = roundAt(this.db, requireSeq(this.db, id), decision);
    const key = positionKey(positionAt(round));
    const mistakes = readMistakes(this.db, round.rules);
    const recalls = readRecalls(this.db, round.rules);
    const { lost = 0, imports = 0 } = mistakes.find((mistake) => mistake.key === key) ?? {};
    this.asked = { key, round, mistakes };
    const counts = countsOf(mistakes, recalls, momentOf(recalls));
    return { key, lost, imported: imports > 0, finished: null, view: viewOf(round), counts };
  }

  async answer(key: string, action: Action): Promise<Result<Answer>> {
    const { asked } = this;
    const stale = refuse('stale', 'refusal.questionClosed');
    if (asked?.key !== key) return stale;
    const refusal = whyNot(asked.round, action);
    if (refusal) return refusal;

    const position = positionAt(asked.round);
    const advice = await this.analyser.advise(position);
    if (this.asked !== asked) return stale;
    const verdict = verdictOn(advice, action, position.bet);
    const recalls = readRecalls(this.db, position.rules);
    const moment = momentOf(recalls);
    const recall = recallAfter(recalls.get(key), !isMistake(verdict.grade), moment);
    saveRecall(this.db, position.rules, key, recall);
    this.asked = null;
    const counts = countsOf(asked.mistakes, recalls.set(key, recall), moment);
    return ok({ advice, verdict, comesBack: comesBack(recall, moment), counts });
  }

  private dealAgain(key: string, seq: number, decision: number): Round {
    const stored = readRound(this.db, seq);
    const round = expectOk(foldRound(stored, stored.actions.slice(0, decision)));
    if (!round.turn || positionKey(positionAt(round)) !== key) throw unsound();
    return round;
  }
}
