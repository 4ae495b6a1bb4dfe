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
  'board.name': 'Analysebrett',
  'board.felt': 'Die Stellung',
  'board.place.up': 'Bank',
  'board.place.hand': 'Ihre Hand',
  'board.place.seen': 'Auch gesehen',
  'board.handNumber': 'Hand {number}',
  'board.doubled': 'Verdoppelt',
  'board.remove': '{card} wegnehmen',
  'board.noneSeen': 'Keine weiteren Karten liegen offen.',

  'typed.label': 'Stellung',
  'typed.examples': 'Tippen Sie 16 gegen 10, A7 v 9 oder 8 8 v A. Gesehene Karten folgen nach einem /.',
  'typed.typical':
    'Diese Summe liegt als {first} und {second} aus. Für andere Karten nennen Sie diese einzeln.',
  'typed.form': 'Tippen Sie eine Hand, dann „gegen“, dann die offene Karte der Bank, etwa 16 gegen 10.',
  'typed.noCard': '„{text}“ ist keine Karte. Karten sind 2 bis 10, J, Q, K und A.',
  'typed.unclear':
    '„{text}“ lässt sich verschieden lesen. Tippen Sie eine Summe oder jede Karte einzeln, etwa 18 gegen 9 oder A 7 gegen 9.',
  'typed.misfit': '„{text}“ passt nicht zu den genannten Karten.',
  'typed.oneCard': '„{text}“ ist nur eine Karte, und eine Hand hat mindestens zwei.',
  'typed.split': 'Dies ist eine von {count, number} geteilten Händen.',
  'typed.unsplit': 'Teilung aufheben',
  'typed.shoe': 'Der Schlitten ist nicht voll: {count, plural, one {# Karte fehlt} other {# Karten fehlen}}.',
  'typed.fullShoe': 'Vollen Schlitten nehmen',
  'typed.oneUp': 'Die Bank zeigt eine Karte. Weitere gesehene Karten folgen nach einem /.',
  'typed.total': 'Eine solche Summe liegt zwischen {least} und {most}.',
  'typed.twentyOne': 'Eine Hand mit 21 endet von selbst. Es gibt nichts zu entscheiden.',

  'picker.rank': '{rank, select, A {Ass} T {10} J {Bube} Q {Dame} K {König} other {{rank}}}',
  'picker.withCount': '{name}: noch {count, number}',
  'picker.withChance': '{name}: Wahrscheinlichkeit {chance}',
  'picker.for.up': 'Offene Karte der Bank wählen',
  'picker.for.hand': 'Karte zu Ihrer Hand legen',
  'picker.for.seen': 'Gesehene Karte dazulegen',
  'picker.for.draw': 'Wählen, welche Karte kommt',
  'picker.for.take': 'Karte Ihrer Wahl ziehen',
  'picker.for.none': 'Gerade wird nicht gezogen',

  'lines.name': 'Varianten',
  'lines.go.start': 'Zurück zur Stellung',
  'lines.go.back': 'Einen Schritt zurück',
  'lines.go.on': 'Einen Schritt weiter',
  'lines.random': 'Zufällige Karte',
  'lines.noBlackjack': 'Kein Blackjack',
  'lines.none':
    'Wählen Sie eine Aktion, um weiterzuspielen. Jede Variante erscheint hier, und nichts zählt für Guthaben oder Verlauf.',
  'lines.step': 'Variante {line}, Schritt {number}: {step}',

  'fields.name': 'Mehr zur Stellung',
  'fields.split': 'Die Hand ist',
  'fields.hands': '{count, plural, one {Nicht geteilt} other {Eine von # geteilten}}',
  'fields.insurance': 'Erst nach der Versicherung fragen',
  'fields.gone': 'In früheren Runden aus dem Schlitten gegangen',
  'fields.goneOf': '{name}: gegangene Karten',
  'fields.count':
    '{unseen, plural, one {# Karte} other {# Karten}} ungesehen. Laufender Zählwert {count}, echter Zählwert {trueCount}.',
  'fields.refill': 'Alle zurücklegen',

  'answer.name': 'Die Antwort',
  'answer.none': 'Keine Antwort für diese Stellung',
  'answer.insurance': 'Gegen das Ass der Bank versichern?',
  'answer.over': 'Die Runde ist zu Ende. Gehen Sie zurück, um eine andere Variante zu versuchen.',
  'answer.draw.hand': 'Welche Karte bekommen Sie?',
  'answer.draw.dealer': 'Welche Karte bekommt die Bank?',
  'answer.draw.peek': 'Die Bank sieht nach. Ist es ein Blackjack?',
  'answer.pick': 'Wählen Sie die Karte, oder ziehen Sie eine zufällige.',
  'answer.pickPeek':
    'Wählen Sie die Karte, die ihn ergibt, oder „Kein Blackjack“, oder lassen Sie den Zufall entscheiden.',
  'answer.value': 'Wert',
  'answer.end.win': 'Sieg',
  'answer.end.tie': 'Gleich',
  'answer.end.lose': 'Verlust',
  'answer.outlook': 'Gewinnt {win}, unentschieden {tie}, verliert {lose}',
  'answer.unit': 'Ein Wert ist das mittlere Ergebnis bei einem Einsatz von {bet} und danach bestem Spiel.',
  'answer.note.split':
    'Beim Teilen gelten die Chancen für jede der beiden Hände, wenn nicht erneut geteilt wird.',
  'answer.note.insure': 'Die Zahlen zur Versicherung gelten nur für diese Nebenwette.',

  'next.title': 'Wenn Sie eine Karte ziehen',
  'next.ends': 'Fertig',
  'next.card': '{card} kommt in {chance} der Fälle und ergibt {total}. Dann: {then}, Wert {value}.',
  'dealer.title': 'So endet die Bank',
  'dealer.twoCard21': '21 mit 2 Karten',
  'dealer.beaten': 'Ihre Hand gewinnt, wie sie ist',
  'others.title': 'An den eingebauten Tischen',
  'others.best': 'Am besten',
  'others.note': 'Dieselben Karten, jeweils aus einem vollen Schlitten.',
  'board.otherTable': 'Diese Hand stammt von einem anderen Tisch. Er ist jetzt in der oberen Leiste gewählt.',
};
