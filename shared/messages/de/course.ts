import type { course as english } from '../en/course';
import type { Translation } from '../message';

export const course: Translation<typeof english> = {
  'course.sections': 'Lernbereiche',
  'course.section.course': 'Kurs',
  'course.section.drills': 'Training',
  'course.section.practice': 'Übung',
  'course.section.cost': 'Was es kostet',
};
