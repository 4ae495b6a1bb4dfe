import { isMistake, verdictOn } from '@shared/game/advice';
import { type Ending, lostSoFar } from '@shared/ipc/guests';
import { sum } from '@shared/game/money';
import { expectOk } from '@shared/ipc/result';
import type { Analyser } from '../analysis/analyser';
import { traceRound } from '../engine/position';
import { roundNet } from '../engine/settlement';
import { filmRound, viewOf } from '../engine/view';
import type { RoundRecord } from '../table/state';

type Decision = NonNullable<Ending['costliest']> & { hinted: boolean };

async function replay(
  record: RoundRecord,
  analyser: Pick<Analyser, 'advise'>,
): Promise<{ net: number; decisions: Decision[] }> {
  const { round, positions } = expectOk(traceRound(record, record.actions));
  const turns = expectOk(filmRound(record, record.actions)).frames.filter(({ view }) => view.turn);
  const decisions = await Promise.all(
    positions.slice(0, record.actions.length).map(async (position, at) => {
      const advice = await analyser.advise(position);
      const verdict = verdictOn(advice, record.actions[at], position.bet);
      return { view: turns[at].view, advice, verdict, hinted: record.advised.includes(at) };
    }),
  );
  return {
    net: round.settled ? roundNet(round) : -lostSoFar(viewOf(round)),
    // A box that can only decline insurance has made no choice.
    decisions: decisions.filter((_, at) => positions[at].actions.length > 1),
  };
}

/**
 * The score counts decisions, so that neither the cards nor the size of the bets can move it.
 * @param unfinished its decisions count like any others, and its stakes go back unless they are lost already
 */
export async function endingOf(
  finished: RoundRecord[],
  unfinished: RoundRecord | null,
  edge: number,
  analyser: Pick<Analyser, 'advise'>,
): Promise<Omit<Ending, 'rank'>> {
  const records = unfinished ? [...finished, unfinished] : finished;
  const rounds = await Promise.all(records.map((record) => replay(record, analyser)));
  const decisions = rounds.flatMap((round) => round.decisions);
  const mistakes = decisions.filter(({ verdict }) => isMistake(verdict.grade));
  const right = decisions.filter(({ verdict, hinted }) => !hinted && !isMistake(verdict.grade)).length;

  const net = sum(rounds.map((round) => round.net));
  const expected = Math.round(edge * sum(finished.flatMap(({ bets }) => bets))) + 0;
  const cost = Math.round(sum(mistakes.map(({ verdict }) => verdict.cost)));
  return {
    rounds: finished.length,
    net,
    split: { edge: expected, mistakes: cost, luck: net - expected + cost },
    decisions: { all: decisions.length, right, hinted: decisions.filter(({ hinted }) => hinted).length },
    score: decisions.length > 0 ? Math.round((100 * right) / decisions.length) : null,
    costliest: mistakes.toSorted((a, b) => b.verdict.cost - a.verdict.cost)[0] ?? null,
  };
}
