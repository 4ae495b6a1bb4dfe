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
  'layout.rankGone':
    'Die Karte {card} ({code}) ist eine zu viel: Es gibt nur {most, number} Karten dieses Rangs, und alle sind schon heraus.',
  'layout.twins':
    'Die Karte {card} ({code}) {decks, plural, one {kommt zweimal vor, doch ein Deck enthält sie nur einmal} other {kommt zu oft vor: # Decks enthalten sie nur #-mal}}.',
  'layout.tooShort': 'Die Hand braucht mindestens zwei Karten.',
  'layout.splitLimit':
    'An diesem Tisch {most, plural, one {kann aus der Hand nur # Hand} other {können aus der Hand höchstens # Hände}} werden.',
  'layout.insuranceUp': 'Die Versicherung gibt es nur gegen ein Ass, nicht gegen die Karte {card}.',
  'layout.insuranceLate': 'Die Versicherung gibt es auf die ersten zwei Karten, vor jedem Teilen.',
  'layout.bust':
    'Mit der Karte {card} ({code}) ist die Hand mit {total} überkauft. Es gibt nichts zu entscheiden.',
  'layout.twentyOne':
    'Mit der Karte {card} ({code}) hat die Hand 21 und endet von selbst. Es gibt nichts zu entscheiden.',
  'layout.splitAce': 'Nach dem Teilen bekommt das {card} genau eine Karte. Es gibt nichts zu entscheiden.',
  'layout.tooFew':
    'Es sind zu wenige Karten übrig, um die Runde sicher zu beenden: {count, plural, one {# Karte} other {# Karten}} mit {points, number} Punkten, nötig sind bis zu {needed, number}.',
  'layout.surePeek':
    'Jede übrige Karte ergibt mit der Karte {card} einen Blackjack. Das Nachsehen der Bank hätte die Runde beendet.',
  'line.noCardDue': 'Jetzt ist keine Karte an der Reihe.',
  'line.cardDue': 'Zuerst muss eine Karte kommen.',
  'line.noBlackjackWith':
    'Die Karte {card} ergibt keinen Blackjack, also würde die Bank sie noch nicht zeigen.',
  'line.againstPeek':
    'Die Karte {card} kann jetzt nicht kommen: Die Bank hat nachgesehen und hat keinen Blackjack.',
};
