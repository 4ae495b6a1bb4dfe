import type { LessonId } from '@shared/game/lessons';
import type { Rules } from '@shared/game/rules';
import { t } from '../../words/language';
import type { Step } from './lessons/steps';

const subjectOf = (lesson: LessonId, rules: Rules): LessonId | 'insurance' =>
  lesson === 'giveUp' && !rules.surrender ? 'insurance' : lesson;

export const lessonTitle = (lesson: LessonId, rules: Rules): string =>
  t(`lesson.${subjectOf(lesson, rules)}.title`);

export const aboutLesson = (lesson: LessonId, rules: Rules): string =>
  t(`lesson.${subjectOf(lesson, rules)}.about`);

const stageName = (step: Step): 'idea' | 'try' | 'check' =>
  'title' in step ? 'idea' : 'play' in step ? 'try' : 'check';

/** Such as "Idea 2 of 3". */
export function stageOf(steps: Step[], at: number): string {
  const step = steps.at(at);
  if (!step || 'line' in step) return '';
  const alike = steps.filter((each) => stageName(each) === stageName(step));
  return t(`course.stage.${stageName(step)}`, { at: alike.indexOf(step) + 1, of: alike.length });
}
