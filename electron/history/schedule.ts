import type { Answer } from '@shared/statistics';

/** How a position has gone in practice. */
export interface Recall {
  /** Right answers in a row. */
  streak: number;
  answeredAt: number;
  /** Which answer at this table it was, counting from 1. */
  turn: number;
}

export interface Moment {
  now: number;
  /** The answers given so far at this table. */
  turn: number;
}

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** The rest after each right answer in a row. One more after the last retires the position. */
const RESTS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY];

/** After a wrong answer this many others come first, so that the next one is not just an echo. */
const OTHERS_BEFORE_RETRY = 2;

export function comesBack({ streak }: Recall): Answer['comesBack'] {
  return streak === 0 ? 'soon' : (RESTS[streak - 1] ?? 'never');
}

export function standing(recall: Recall | undefined, { now, turn }: Moment): 'due' | 'resting' | 'retired' {
  if (!recall) return 'due';
  const rest = comesBack(recall);
  if (rest === 'never') return 'retired';
  const rested =
    rest === 'soon' ? turn - recall.turn >= OTHERS_BEFORE_RETRY : now - recall.answeredAt >= rest;
  return rested ? 'due' : 'resting';
}

export function recallAfter(recall: Recall | undefined, right: boolean, moment: Moment): Recall {
  const turn = moment.turn + 1;
  // A right answer before its rest is over proves little, so it does not lengthen the rest.
  if (right && recall && recall.streak > 0 && standing(recall, moment) !== 'due') return { ...recall, turn };
  return { streak: right ? (recall?.streak ?? 0) + 1 : 0, answeredAt: moment.now, turn };
}

/** Retries first, then whatever is due in the order given, and failing both the longest unasked. */
export function pickNext<Candidate extends { key: string }>(
  candidates: Candidate[],
  recalls: Map<string, Recall>,
  moment: Moment,
): Candidate {
  const due = candidates.filter(({ key }) => standing(recalls.get(key), moment) === 'due');
  const retry = due.find(({ key }) => recalls.get(key)?.streak === 0);
  if (due.length > 0) return retry ?? due[0];

  const unretired = candidates.filter(({ key }) => standing(recalls.get(key), moment) !== 'retired');
  const lastAsked = ({ key }: Candidate): number => recalls.get(key)?.turn ?? 0;
  return (unretired.length > 1 ? unretired : candidates).toSorted((a, b) => lastAsked(a) - lastAsked(b))[0];
}
