import type { learn as english } from '../en/learn';
import type { Translation } from '../message';

export const learn: Translation<typeof english> = {
  'learn.nothingDue.text': 'La prochaine main revient le {when}.',
  'learn.back.days': '{count, plural, one {Revient demain.} other {Revient dans # jours.}}',
  'learn.source.own': 'Une de vos mains : cette position vous a coûté {amount}.',
  'learn.insurance': 'La banque montre un as. Assurance ?',
  'learn.chooseFirst': 'Choisissez d’abord.',
  'learn.question': '{position}. Quel est le meilleur choix ?',
  'learn.noStake': 'Il n’y a aucun enjeu.',
  'learn.source.missed': 'Vous avez déjà raté cette main.',
  'today.title': 'Aujourd’hui',
  'today.start': 'Commencer : cinq minutes',
  'today.startLesson': 'Commencer la leçon',
  'today.resume': 'Reprendre',
  'today.more': 'Encore cinq minutes',
  'today.handsInstead': 'Je connais le jeu : passer aux mains',
  'today.lesson': 'La leçon « {title} ».',
  'today.begun': 'Il reste {count, plural, one {# main} other {# mains}} dans la série commencée.',
  'today.hands': 'Mains à jouer : {parts}.',
  'today.differs': '{count, plural, one {# qui se joue} other {# qui se jouent}} autrement à cette table',
  'today.someDue': '{count, number} des {of, number} à réviser',
  'today.weak': '{count, plural, one {# fragile} other {# fragiles}}',
  'today.new': '{count, plural, one {# nouvelle} other {# nouvelles}}',
  'today.review': '{count, number} à entretenir',
  'today.next': 'À suivre · {agenda}',
  'today.someDiffer': '{count, number} des {of, number} qui se jouent autrement à cette table',
};
