import type { Action } from '@shared/game/actions';
import type { Verdict } from '@shared/game/advice';
import { makeKey } from '@shared/game/question';
import type { DecisionAddress } from '@shared/player/sittings';
import { type Position, questionOf } from '../../engine/position';
import type { Database } from '../../store/base/connection';
import { logAnswer } from '../../store/history/answers';

export interface Warning {
  position: Position;
  from: DecisionAddress;
  /** The chart's. */
  play: Action;
  verdict: Verdict;
}

/** The coach kept it from costing anything, but the player did not know the hand. */
export function logWarning(db: Database, { position, from, play, verdict }: Warning, now: number): void {
  const [key, hand] = [makeKey({ ...questionOf(position), from }), { ...position.cell, play }];
  logAnswer(db, { kind: 'warned', rules: position.rules, key, hand, first: false, verdict }, now);
}
