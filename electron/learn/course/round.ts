import type { LessonMove, LessonRound } from '@shared/ipc/course';
import { ok, type Result } from '@shared/ipc/result';
import type { Analyser } from '../../analysis/analyser';
import { positionOf } from '../../engine/position';
import { shuffledDeck } from '../../engine/shuffle';
import { filmRound } from '../../engine/view';
import { seededRandom } from '../hands/seeded';
import { LESSON_BETS, stackedShoe } from '../hands/stacking';

export async function playLessonRound(
  analyser: Pick<Analyser, 'advise'>,
  { rules, stack, seed, actions }: LessonRound,
): Promise<Result<LessonMove>> {
  const deck = stackedShoe(rules, stack, shuffledDeck(seededRandom(seed, 0, 0), rules.decks));
  const filmed = filmRound({ rules, bankroll: null, bets: LESSON_BETS, deck }, actions, actions.length);
  if (!filmed.ok) return filmed;
  const position = positionOf(filmed.value.round);
  return ok({ frames: filmed.value.frames, advice: position && (await analyser.advise(position)) });
}
