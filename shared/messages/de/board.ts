import type { board as english } from '../en/board';
import type { Translation } from '../message';

export const board: Translation<typeof english> = {
  'paper.group': 'Die Tabelle mitnehmen',
  'paper.print': 'Tabelle drucken',
  'paper.save': 'Als PDF speichern',
  'paper.saveTitle': 'Strategietabelle speichern',
  'paper.saved': 'Die Tabelle ist als {path} gespeichert.',
  'paper.failed':
    'Die Tabelle wurde nicht gedruckt. Sie können sie stattdessen als PDF speichern. Das System meldet: {reason}',
  'paper.title': 'Strategietabelle: {table}',
  'paper.howToRead': 'Links steht Ihre Hand, oben die offene Karte der Bank.',
  'paper.key.hit': 'Karte',
  'paper.key.stand': 'Keine Karte',
  'paper.slash': 'Nach einem / steht, was zu tun ist, wenn die erste Wahl nicht erlaubt ist.',
  'paper.insurance': 'Wenn die Versicherung angeboten wird: {action}.',
  'paper.rules': 'Für diese Regeln gilt die Tabelle',
  'paper.exceptions': '* Wo es auf die Karten ankommt',
  'dialog.kind.pdf': 'PDF-Dokument',

  'copy.as.picture': 'Runde als Bild kopieren',
  'copy.as.text': 'Runde als Text kopieren',
  'copy.done.picture': 'Die Runde liegt als Bild in der Zwischenablage.',
  'copy.done.text': 'Die Runde liegt als Text in der Zwischenablage.',
  'copy.noPicture': 'Das ist kein PNG-Bild.',
  'copy.hand': '{name}: {cards} ({total})',
  'copy.played': 'Gespielt: {actions}.',
  'copy.outcome': '{outcome}, {net} bei einem Einsatz von {stake}. {reason}.',
  'copy.mistake': '{matchUp}: {verdict}',
};
