import type { learn as english } from '../en/learn';
import type { Translation } from '../message';

export const learn: Translation<typeof english> = {
  'learn.allLearnt': 'Alles gelernt',
  'learn.allLearnt.text':
    'Alle diese Hände sitzen. Spielen Sie eine davon am Tisch falsch, kommt sie wieder.',
  'learn.nothingDue': 'Nichts ist fällig',
  'learn.everything': 'Alles üben',
  'learn.oneMore': 'Trotzdem noch eine',
  'learn.title': 'Übung',
  'learn.nothingDue.text': 'Die nächste Hand ist am {when} wieder dran.',
  'learn.only': 'Nur: {cell}',
  'learn.noMistakes': 'Ihre Fehler kommen hier wieder auf den Tisch.',
  'learn.counts': 'Fehler: {due, number} fällig, {resting, number} pausiert, {retired, number} gelernt',
  'learn.back.soon': 'Kommt bald wieder.',
  'learn.back.never': 'Gelernt: Diese Hand kommt nicht mehr.',
  'learn.back.minutes': 'Kommt in {count, plural, one {# Minute} other {# Minuten}} wieder.',
  'learn.back.hours': 'Kommt in {count, plural, one {# Stunde} other {# Stunden}} wieder.',
  'learn.back.days': 'Kommt in {count, plural, one {# Tag} other {# Tagen}} wieder.',
  'learn.source.chart': 'Aus der Strategietabelle dieses Tisches.',
  'learn.source.close': 'Aus der Strategietabelle dieses Tisches: eine Hand, die sich zu kennen lohnt.',
  'learn.source.imported':
    'Aus dem Verlauf: Diese Situation hat {amount} gekostet, importierte Runden mitgezählt.',
  'learn.source.own': 'Aus Ihrem eigenen Spiel: Diese Situation hat Sie {amount} gekostet.',
  'learn.wait': 'Warten Sie auf die Karten.',
  'learn.insurance': 'Die Bank zeigt ein Ass. Versichern?',
  'learn.chooseFirst': 'Entscheiden Sie sich zuerst.',
  'learn.next': 'Weiter',
  'learn.question': '{position}. Was ist am besten?',
  'learn.noStake': 'Sie spielen ohne Einsatz.',
};
