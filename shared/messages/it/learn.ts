import type { learn as english } from '../en/learn';
import type { Translation } from '../message';

export const learn: Translation<typeof english> = {
  'learn.nothingDue.text': 'Prossimo ripasso: {when}.',
  'learn.back.days': '{count, plural, one {Torna domani.} other {Torna tra # giorni.}}',
  'learn.source.own': 'Dal tuo gioco: questa situazione ti è costata {amount}.',
  'learn.insurance': 'Il banco mostra un asso. Assicurazione?',
  'learn.chooseFirst': 'Prima scegli.',
  'learn.question': '{position}. Qual è la scelta migliore?',
  'learn.noStake': 'Non rischi nulla.',
  'learn.source.missed': 'Questa l’hai già sbagliata.',
  'today.title': 'Oggi',
  'today.start': 'Inizia: cinque minuti',
  'today.startLesson': 'Inizia la lezione',
  'today.resume': 'Riprendi',
  'today.more': 'Altri cinque minuti',
  'today.handsInstead': 'Conosco già il gioco: passa alle mani',
  'today.lesson': 'La lezione «{title}».',
  'today.begun': '{count, plural, one {Resta una mano} other {Restano # mani}} della serie che hai iniziato.',
  'today.hands': 'Mani da giocare: {parts}.',
  'today.differs': '{count, plural, one {# che cambia} other {# che cambiano}} a questo tavolo',
  'today.someDue': '{count, number} su {of, number} da ripassare',
  'today.weak': '{count, plural, one {# incerta} other {# incerte}}',
  'today.new': '{count, plural, one {# nuova} other {# nuove}}',
  'today.review': '{count, number} da rinfrescare',
  'today.next': 'A seguire · {agenda}',
  'today.someDiffer': '{count, number} delle {of, number} che cambiano a questo tavolo',
};
