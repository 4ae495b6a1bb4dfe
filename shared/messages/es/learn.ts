import type { learn as english } from '../en/learn';
import type { Translation } from '../message';

export const learn: Translation<typeof english> = {
  'learn.nothingDue.text': 'La próxima mano vuelve el {when}.',
  'learn.back.days': '{count, plural, one {Volverá mañana.} other {Volverá dentro de # días.}}',
  'learn.source.own': 'Una de las tuyas: esta situación te ha costado {amount}.',
  'learn.insurance': 'La banca muestra un as. ¿Quieres el seguro?',
  'learn.chooseFirst': 'Elige primero.',
  'learn.question': '{position}. ¿Cuál es la mejor jugada?',
  'learn.noStake': 'No te juegas nada.',
  'learn.source.missed': 'Esta ya la has fallado antes.',
  'today.title': 'Hoy',
  'today.start': 'Empezar: cinco minutos',
  'today.startLesson': 'Empezar la lección',
  'today.resume': 'Continuar',
  'today.more': 'Cinco minutos más',
  'today.handsInstead': 'Ya conozco el juego: prefiero practicar manos',
  'today.lesson': 'La lección «{title}».',
  'today.begun': '{count, plural, one {Queda una mano} other {Quedan # manos}} de la serie que empezaste.',
  'today.hands': 'Manos para jugar: {parts}.',
  'today.differs': '{count, plural, one {# que se juega} other {# que se juegan}} distinto en esta mesa',
  'today.someDue': '{count, number} de las {of, number} pendientes',
  'today.weak': '{count, plural, one {# floja} other {# flojas}}',
  'today.new': '{count, plural, one {# nueva} other {# nuevas}}',
  'today.review': '{count, number} para refrescar',
  'today.next': 'A continuación · {agenda}',
  'today.someDiffer': '{count, number} de las {of, number} que se juegan distinto en esta mesa',
};
