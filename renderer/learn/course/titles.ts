import type { LessonId } from '@shared/game/lessons';
import type { Rules } from '@shared/game/rules';
import { t } from '../../words/language';

const subjectOf = (lesson: LessonId, rules: Rules): LessonId | 'insurance' =>
  lesson === 'giveUp' && !rules.surrender ? 'insurance' : lesson;

export const lessonTitle = (lesson: LessonId, rules: Rules): string =>
  t(`lesson.${subjectOf(lesson, rules)}.title`);

export const aboutLesson = (lesson: LessonId, rules: Rules): string =>
  t(`lesson.${subjectOf(lesson, rules)}.about`);
