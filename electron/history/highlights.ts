// The decisions of a sitting that are worth a second look.
import { isMistake, MISTAKE_BANDS } from '@shared/game/advice';
import { ACE } from '@shared/game/cards';
import { type ChartRow, costOf } from '@shared/game/chart';
import { expectOk } from '@shared/ipc/result';
import type { Action } from '@shared/game/actions';
import type { GraphPoint, Highlight, Review } from '@shared/player/sittings';
import { filmRound } from '../engine/view';
import { fromJson } from '../store/base/checks';
import { decodeGrades, rowsInCodes } from '../store/base/codes';
import type { Database } from '../store/base/connection';
import { readRound } from '../store/history/round-rows';
import type { RoundInBrief } from '../store/history/sittings';

export type PlacedRound = RoundInBrief & { point: GraphPoint };

const COSTLIEST = 3;

function decisionsOf(db: Database, { seq, point }: PlacedRound): Highlight[] {
  const stored = readRound(db, seq);
  const turns = expectOk(filmRound(stored, stored.actions)).frames.filter(({ view }) => view.turn);
  return (stored.grades ?? []).map(({ values, grade }, decision) => {
    const [action, { view }] = [stored.actions[decision], turns[decision]];
    const verdict = { action, values, grade, cost: costOf(values, action) * (view.turn?.bet ?? 0) };
    return { id: stored.id, decision, round: point.round, rules: stored.rules, view, verdict };
  });
}

export function costliestDecisions(db: Database, flawed: PlacedRound[]): Highlight[] {
  let worst: Highlight[] = [];
  for (const round of flawed.toSorted((a, b) => b.cost - a.cost)) {
    // No decision costs more than its round.
    if (worst.length === COSTLIEST && round.cost <= worst[COSTLIEST - 1].verdict.cost) break;
    const mistakes = decisionsOf(db, round).filter(({ verdict }) => isMistake(verdict.grade));
    worst = [...worst, ...mistakes].sort((a, b) => b.verdict.cost - a.verdict.cost).slice(0, COSTLIEST);
  }
  return worst;
}

/** What somebody does who knows no strategy: draw to 16, stand on 17, and never insure. */
function asTheDealer(row: ChartRow): Action {
  if (row === 'insurance') return 'decline';
  const [kind, number] = [row.split('-')[0], Number(row.split('-')[1])];
  const total = kind !== 'pair' ? number : number === ACE ? 12 : 2 * number;
  return total < 17 ? 'hit' : 'stand';
}

export function bestFind(db: Database, rounds: PlacedRound[]): Review['bestFind'] {
  let best: { round: PlacedRound; decision: number; gain: number } | null = null;
  for (const round of rounds) {
    const rows = rowsInCodes(round.codes);
    for (const [decision, { values, grade }] of (round.grades ? decodeGrades(round.grades) : []).entries()) {
      const row = rows[decision];
      const plain = row && asTheDealer(row);
      if (grade !== 'correct' || !plain || !(plain in values)) continue;
      const gain = costOf(values, plain);
      if (
        gain <= (best?.gain ?? MISTAKE_BANDS.mistake) ||
        [fromJson(round.advised)].flat().includes(decision)
      )
        continue;
      best = { round, decision, gain };
    }
  }
  if (!best) return null;
  const found = decisionsOf(db, best.round)[best.decision];
  return { ...found, gain: best.gain * (found.view.turn?.bet ?? 0) };
}
