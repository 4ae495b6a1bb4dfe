import type { LessonId } from '@shared/game/lessons';
import { cards } from './cards';
import { cost } from './cost';
import { counting } from './counting';
import { double } from './double';
import { first } from './first';
import { giveUp } from './give-up';
import { soft } from './soft';
import { split } from './split';
import { stand } from './stand';
import type { Lesson } from './steps';

export const COURSE: Record<LessonId, Lesson> = {
  first,
  cards,
  stand,
  soft,
  double,
  split,
  giveUp,
  cost,
  counting,
};
