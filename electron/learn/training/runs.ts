import { isDeepStrictEqual } from 'node:util';
import { isMistake, verdictOn } from '@shared/game/advice';
import { cellKey, costOf } from '@shared/game/chart';
import { sum } from '@shared/game/money';
import { parseKey } from '@shared/game/question';
import { playsAlike, type Rules } from '@shared/game/rules';
import type { Payload } from '@shared/ipc/contract';
import type { Answer, DrillHand, Due, Mastery, Run, RunStep, Score, Source, Today } from '@shared/ipc/drills';
import { ok, refuse, type Result } from '@shared/ipc/result';
import type { Analyser } from '../../analysis/analyser';
import { whyNot } from '../../engine/legality';
import type { RandomBelow } from '../../engine/shuffle';
import { viewOf } from '../../engine/view';
import { refusalError } from '../../refusals/errors';
import { atomically, type Database } from '../../store/base/connection';
import { logAnswer } from '../../store/history/answers';
import { readMemory } from '../../store/history/memory';
import { type Asked, readRuns, saveRun, type StoredRun } from '../../store/state/runs';
import { handAt } from '../hands/chart-hands';
import { agendaOf } from './agenda';
import { type Knowledge, readDue, readKnowledge } from './knowledge';
import { masteryOf } from './mastery';
import { dealKey, questionsFrom } from './questions';
import { answered, ended, gainsOf, newRun, skipped } from './run-steps';
import { comesBack } from './schedule';

const sameSource = (a: Source, b: Source): boolean =>
  playsAlike(a.rules, b.rules) && isDeepStrictEqual({ ...a, rules: null }, { ...b, rules: null });

/** One that was only looked at is dealt afresh, since more may have fallen due. */
const isUnderWay = ({ done, queue }: StoredRun): boolean => done > 0 && queue.length > 0;

/** The one question loop. It keeps nothing between calls: a key is enough to deal a hand again, and runs are stored. */
export class Runs {
  constructor(
    private readonly db: Database,
    private readonly analyser: Pick<Analyser, 'advise' | 'chart'>,
    private readonly random: RandomBelow,
    private readonly now: number,
  ) {}

  due(rules: Rules): Promise<Due> {
    return readDue(this.db, this.analyser, rules, this.now);
  }

  async mastery(rules: Rules): Promise<Mastery> {
    return masteryOf(await this.knowledge(rules), this.now);
  }

  async today(rules: Rules): Promise<Today> {
    const agenda = agendaOf(this.db, await this.knowledge(rules), this.now);
    const unfinished = readRuns(this.db)
      .filter((run) => isUnderWay(run) && playsAlike(run.source.rules, rules))
      .map(({ source, done, queue }) => ({ source, done, left: queue.length }));
    return { ...agenda, unfinished };
  }

  async deal(source: Source): Promise<DrillHand[]> {
    const asked = questionsFrom(this.db, source, await this.knowledge(source.rules), this.random, this.now);
    return asked.flatMap((each) => this.handOf(source.rules, each) ?? []);
  }

  async start(source: Source): Promise<Run> {
    const knowledge = await this.knowledge(source.rules);
    const last = readRuns(this.db).find((run) => run.source.kind === source.kind);
    if (last && isUnderWay(last) && sameSource(last.source, source)) return this.show(last);
    const queue = questionsFrom(this.db, source, knowledge, this.random, this.now);
    return this.move(newRun(source, queue, (last?.step ?? 0) + 1, masteryOf(knowledge, this.now)));
  }

  async skip(at: RunStep): Promise<Run> {
    return this.move(skipped(this.runAt(at)));
  }

  async end(at: RunStep): Promise<Run> {
    return this.move(ended(this.runAt(at)));
  }

  async answer({
    rules: table,
    key,
    action,
    again,
    run: at,
  }: Payload<'drills.answer'>): Promise<Result<Answer>> {
    const { db, now } = this;
    const dealt = dealKey(db, at ? this.runAt(at, key).source.rules : table, key);
    if (!dealt) return refuse('not-found', 'refusal.noSuchQuestion', { key: key.slice(0, 40) });
    const refusal = whyNot(dealt.round, action);
    if (refusal) return refusal;

    const { rules, cell, actions, bet } = dealt.position;
    const [advice, chart] = await Promise.all([
      this.analyser.advise(dealt.position),
      this.analyser.chart(rules),
    ]);
    const verdict = verdictOn(advice, action, bet);
    const hand = handAt(chart, cell, actions);
    const first = hand.play === chart.cells[cellKey(cell)].best;
    const { memory, moved } = atomically(db, () => {
      // Read again, since another answer may have come while the analyser was thinking.
      const run = at && this.runAt(at, key);
      const kind = (run ? run.queue[0].tries > 0 : again) ? 'again' : 'asked';
      const moved = run && answered(run, verdict);
      if (moved) saveRun(db, moved);
      // A box that can only decline insurance has no choice to make.
      if (actions.length < 2) return { moved, memory: readMemory(db, hand) };
      return { moved, memory: logAnswer(db, { kind, rules, key: dealt.key, hand, first, verdict }, now) };
    });
    return ok({
      advice,
      verdict,
      comesBack: comesBack(memory, now),
      run: moved ? await this.show(moved) : null,
    });
  }

  private async knowledge(rules: Rules): Promise<Knowledge> {
    return readKnowledge(this.db, rules, await this.analyser.chart(rules));
  }

  private runAt({ kind, step }: RunStep, key?: string): StoredRun {
    const run = readRuns(this.db).find((each) => each.source.kind === kind && each.step === step);
    if (!run?.queue.length || (key !== undefined && key !== run.queue[0].key))
      throw refusalError('stale', 'refusal.questionClosed');
    return run;
  }

  private move(run: StoredRun): Promise<Run> {
    saveRun(this.db, run);
    return this.show(run);
  }

  private handOf(table: Rules, { key, reason, differs, lost }: Asked): DrillHand | null {
    const dealt = dealKey(this.db, table, key);
    return dealt && { key, reason, differs, lost, rules: dealt.round.rules, view: viewOf(dealt.round) };
  }

  private async show(run: StoredRun): Promise<Run> {
    const { source, step, done, queue } = run;
    const shown = { source, step, done, left: queue.length, hand: null, score: null };
    if (queue.length === 0) return { ...shown, score: await this.scoreOf(run) };
    const hand = this.handOf(source.rules, queue[0]);
    // Its round has been removed, and its points alone make no such hand.
    return hand ? { ...shown, hand: { ...hand, again: queue[0].tries > 0 } } : this.move(skipped(run));
  }

  private async scoreOf(run: StoredRun): Promise<Score> {
    const { source, firstTries } = run;
    const knowledge = await this.knowledge(source.rules);
    const wrong = firstTries.filter(({ verdict }) => isMistake(verdict.grade));
    const cells = firstTries.flatMap(({ asked }) => parseKey(asked.key)?.cell ?? []);
    return {
      answered: firstTries.length,
      right: firstTries.length - wrong.length,
      cost: sum(wrong.map(({ verdict }) => costOf(verdict.values, verdict.action))),
      misses: wrong.flatMap(({ asked, verdict }) => {
        const hand = this.handOf(source.rules, asked);
        return hand ? { hand, verdict } : [];
      }),
      ...gainsOf(run, cells, masteryOf(knowledge, this.now)),
      next: agendaOf(this.db, knowledge, this.now),
    };
  }
}
