import type { course as english } from '../en/course';
import type { Translation } from '../message';

export const course: Translation<typeof english> = {
  'course.sections': 'Lernbereiche',
  'course.section.course': 'Kurs',
  'course.section.drills': 'Training',
  'course.section.practice': 'Übung',
  'course.section.cost': 'Was es kostet',

  'thumb.split': '{always, select, true {Teilen Sie {hands} immer.} other {Teilen Sie {hands} gegen {ups}.}}',
  'thumb.surrender': 'Mit {hands} geben Sie {always, select, true {immer} other {gegen {ups}}} auf.',
  'thumb.double': 'Mit {hands} verdoppeln Sie {always, select, true {immer} other {gegen {ups}}}.',
  'thumb.stand': 'Mit {hands} bleiben Sie {always, select, true {immer} other {gegen {ups}}} stehen.',
  'thumb.totals.one': '{kind, select, soft {weicher} other {harter}} {from}',
  'thumb.totals.two': '{kind, select, soft {weicher} other {harter}} {from} oder {to}',
  'thumb.totals.run': '{kind, select, soft {weicher} other {harter}} {from} bis {to}',
  'thumb.totals.upwards': '{kind, select, soft {weicher} other {harter}} {from} oder mehr',
  'thumb.pair': '{points, select, 1 {Asse} other {{points}er}}',
  'thumb.ups.one': '{from, select, 1 {ein Ass} 8 {eine 8} other {eine {from}}}',
  'thumb.ups.two': '{from} oder {to, select, 1 {Ass} other {{to}}}',
  'thumb.ups.run': '{from} bis {to, select, 1 {Ass} other {{to}}}',
  'thumb.quote': 'Faustregel: {rule}',
  'thumb.exception': 'Diese Hand ist eine Ausnahme von der Faustregel „{rule}“',
  'thumb.otherwise': 'Passt keine Regel, ziehen Sie eine Karte.',
};
