import { isMistake, verdictOn } from '@shared/game/advice';
import type { Payload } from '@shared/ipc/contract';
import {
  type DrillAnswer,
  type DrillHand,
  type DrillKind,
  type Due,
  type Mastery,
  RUN_LENGTHS,
} from '@shared/ipc/drills';
import { ok, refuse, type Result } from '@shared/ipc/result';
import type { Rules } from '@shared/game/rules';
import type { Analyser } from '../../analysis/analyser';
import { whyNot } from '../../engine/legality';
import { type Position, positionOf } from '../../engine/position';
import type { RandomBelow } from '../../engine/shuffle';
import { viewOf } from '../../engine/view';
import { addDrilled, readChoices } from '../../store/history/choices';
import { atomically, type Database } from '../../store/base/connection';
import { readRecalls, saveRecall } from '../../store/history/practice';
import { drawRun, topicsFor } from './drills';
import { masteryOf } from './mastery';
import { type Candidate, fromChart, gotWrong } from './own-hands';
import { comesBack, dueAt, momentOf, recallAfter } from './schedule';

/** Runs of hands with an end. It keeps nothing between calls: a key is enough to deal a hand again. */
export class Runs {
  constructor(
    private readonly db: Database,
    private readonly analyser: Pick<Analyser, 'advise' | 'chart'>,
    private readonly random: RandomBelow,
  ) {}

  /** Needs no chart, and so no worker. */
  due(rules: Rules): Due {
    const { due, times } = this.schedule(rules);
    const next = times.reduce((soonest, at) => (at > Date.now() ? Math.min(soonest, at) : soonest), Infinity);
    return { count: due.length, next: next === Infinity ? null : next };
  }

  async deal(rules: Rules, kind: DrillKind | 'due'): Promise<DrillHand[]> {
    const hands =
      kind === 'due' ? this.schedule(rules).due.slice(0, RUN_LENGTHS.due) : await this.draw(rules, kind);
    return hands.flatMap(({ key, lost, deal }) => {
      const round = deal();
      return round ? [{ key, lost, view: viewOf(round) }] : [];
    });
  }

  async answer({ rules, key, own, action, again }: Payload<'drills.answer'>): Promise<Result<DrillAnswer>> {
    const { db } = this;
    const hand = own ? gotWrong(db, rules, 'played').find((each) => each.key === key) : fromChart(rules, key);
    const round = hand?.deal();
    if (!round) return refuse('not-found', 'refusal.questionClosed');
    const refusal = whyNot(round, action);
    if (refusal) return refusal;

    const position = positionOf(round) as Position;
    const advice = await this.analyser.advise(position);
    const verdict = verdictOn(advice, action, position.bet);
    const right = !isMistake(verdict.grade);
    const recalls = readRecalls(db, rules);
    const moment = momentOf(recalls);
    const recall = recallAfter(recalls.get(key), right, moment);
    atomically(db, () => {
      saveRecall(db, rules, key, recall, !right && !own);
      if (!again && position.actions.length > 1) addDrilled(db, rules, position.cell, verdict, moment.now);
    });
    return ok({ advice, verdict, comesBack: comesBack(recall, moment) });
  }

  async mastery(rules: Rules): Promise<Mastery> {
    return masteryOf(rules, await this.analyser.chart(rules), readChoices(this.db, rules));
  }

  private async draw(rules: Rules, kind: DrillKind): Promise<Candidate[]> {
    const topics = topicsFor(rules, await this.analyser.chart(rules), readChoices(this.db, rules));
    return drawRun(topics, kind, this.random).map((key) => fromChart(rules, key));
  }

  /** Imported mistakes may be somebody else's, so they are left to Practice. */
  private schedule(rules: Rules): { due: Candidate[]; times: number[] } {
    const recalls = readRecalls(this.db, rules);
    const hands = gotWrong(this.db, rules, 'played');
    const times = hands.map(({ key }) => dueAt(recalls.get(key)));
    return { due: hands.filter((_, index) => times[index] <= Date.now()), times };
  }
}
