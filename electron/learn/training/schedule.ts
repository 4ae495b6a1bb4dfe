import type { Answer, PracticeCounts, Question } from '@shared/player/statistics';
import type { Recall } from '../../store/history/practice';

export interface Clock {
  now: number;
  /** The answers given so far at this table. */
  turn: number;
}

export const momentOf = (recalls: Map<string, Recall>): Clock => ({
  now: Date.now(),
  turn: recalls.values().reduce((latest, { turn }) => Math.max(latest, turn), 0),
});

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** The rest after each right answer in a row. One more after the last retires the position. */
const RESTS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY];

/** After a wrong answer this many others come first, so that the next one is not just an echo. */
const OTHERS_BEFORE_RETRY = 2;

/** The end of its rest: at once if it is new or was got wrong, and never once it has retired. */
export const dueAt = (recall: Recall | undefined): number =>
  recall?.streak ? recall.answeredAt + (RESTS[recall.streak - 1] ?? Infinity) : -Infinity;

export function comesBack(recall: Recall, { now }: Clock): Answer['comesBack'] {
  const wait = dueAt(recall) - now;
  return wait <= 0 ? 'soon' : wait === Infinity ? 'never' : wait;
}

export function standing(recall: Recall | undefined, { now }: Clock): keyof PracticeCounts {
  const at = dueAt(recall);
  return at <= now ? 'due' : at === Infinity ? 'retired' : 'resting';
}

export function recallAfter(recall: Recall | undefined, right: boolean, moment: Clock): Recall {
  const turn = moment.turn + 1;
  // A right answer before its rest is over proves little, so it does not lengthen the rest.
  if (right && recall && standing(recall, moment) !== 'due') return { ...recall, turn };
  return { streak: right ? (recall?.streak ?? 0) + 1 : 0, answeredAt: moment.now, turn };
}

/**
 * A retry whose turn has come, or else what is due in the order given, or else a retry ahead of its turn.
 * Failing all three, practice is finished, and the longest unasked is there for whoever wants more.
 */
export function pickNext<Candidate extends { key: string }>(
  candidates: Candidate[],
  recalls: Map<string, Recall>,
  moment: Clock,
): Candidate & Pick<Question, 'finished'> {
  const lastAsked = ({ key }: Candidate): number => recalls.get(key)?.turn ?? 0;
  const longestUnasked = candidates.toSorted((a, b) => lastAsked(a) - lastAsked(b));
  const isRetry = ({ key }: Candidate): boolean => recalls.get(key)?.streak === 0;
  const standingOf = ({ key }: Candidate): string => standing(recalls.get(key), moment);

  const retry = longestUnasked.find(isRetry);
  const other = candidates.find((each) => !isRetry(each) && standingOf(each) === 'due');
  const due = retry && moment.turn - lastAsked(retry) >= OTHERS_BEFORE_RETRY ? retry : (other ?? retry);
  if (due) return { ...due, finished: null };

  const until = candidates.reduce((soonest, { key }) => Math.min(soonest, dueAt(recalls.get(key))), Infinity);
  const spare = longestUnasked.find((each) => standingOf(each) === 'resting') ?? longestUnasked[0];
  return { ...spare, finished: { until: until === Infinity ? null : until } };
}
