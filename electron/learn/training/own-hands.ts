// The positions that the player has got wrong, at the table or in a drill.
import type { Scope } from '@shared/player/history';
import type { Hundredths } from '@shared/game/money';
import { expectOk } from '@shared/ipc/result';
import type { Rules } from '@shared/game/rules';
import { foldRound } from '../../engine/round';
import type { Round } from '../../engine/state';
import { unsound } from '../../store/base/checks';
import type { Database } from '../../store/base/connection';
import { readMissed, readMistakes, type StoredMistake } from '../../store/history/practice';
import { readRound } from '../../store/history/round-rows';
import { dealKey, keyOf } from '../hands/chart-hands';

export interface Candidate {
  key: string;
  /** 0 for a hand from the chart. */
  lost: Hundredths;
  imported: boolean;
  /** Null for a key that the chart has no hand for. */
  deal: () => Round | null;
}

export const fromChart = (rules: Rules, key: string): Candidate => ({
  key,
  lost: 0,
  imported: false,
  deal: () => dealKey(rules, key),
});

function dealAgain(db: Database, { key, seq, decision }: StoredMistake): Round {
  const stored = readRound(db, seq);
  const round = expectOk(foldRound(stored, stored.actions.slice(0, decision)));
  if (!round.turn || keyOf(round) !== key) throw unsound();
  return round;
}

/** The costliest first, and then those missed where nothing was at stake. */
export function gotWrong(db: Database, rules: Rules, origin?: Scope['origin']): Candidate[] {
  const mistakes = readMistakes(db, rules, origin).map((mistake) => ({
    key: mistake.key,
    lost: mistake.lost,
    imported: mistake.imports > 0,
    deal: () => dealAgain(db, mistake),
  }));
  const atTheTable = new Set(mistakes.map(({ key }) => key));
  const missed = origin === 'imported' ? [] : readMissed(db, rules);
  const others = missed.filter((key) => !atTheTable.has(key) && dealKey(rules, key));
  return [...mistakes, ...others.map((key) => fromChart(rules, key))];
}
