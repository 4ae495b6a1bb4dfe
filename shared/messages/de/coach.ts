import type { coach as english } from '../en/coach';
import type { Translation } from '../message';

export const coach: Translation<typeof english> = {
  'kind.hard': 'Hart',
  'kind.soft': 'Weich',
  'kind.pair': 'Paare',
  'chart.ace': 'A',
  'chart.insuranceShort': 'Vers.',
  'row.insurance': 'Versicherung',
  'row.hard': 'Harte {total}',
  'row.soft': 'Weiche {total}',
  'chart.cell': '{row} gegen {up, select, 1 {ein Ass} other {{up}}}',

  'coach.off': 'Der Coach ist aus. Schalten Sie ihn in den Einstellungen ein.',
  'coach.noHand': 'Tipps gibt es nur für eine Hand im Spiel.',
  'coach.failed': 'Diesmal gibt es keinen Tipp. {why}',

  'hint.plain': '{action}. {reason}',
  'hint.overturned.cards':
    '{action}. {reason} Laut Tabelle „{chart}“, doch die Karten auf dem Tisch ändern das.',
  'hint.overturned.split':
    '{action}. {reason} Laut Tabelle „{chart}“, doch eine geteilte 21 ist kein Blackjack.',
  'why.insure': '{tens} der übrigen Karten zählen 10. Mehr als 1 von {needed}: Das lohnt sich.',
  'why.decline': 'Nur {tens} der übrigen Karten zählen 10. Nötig wäre mehr als 1 von {needed}.',
  'why.hitLow':
    'Sie können nicht über 21 kommen, und Ihre Hand gewinnt bisher nur, wenn sich die Bank überkauft.',
  'why.hitWeak': 'Sie können sich nicht überkaufen, und Ihre {total} gewinnt nur in {wins} der Fälle.',
  'why.hitForMore':
    'Sie können sich nicht überkaufen, und die Chance auf eine bessere Hand ist mehr wert als Ihre {total}.',
  'why.hitAtRisk':
    'Sie überkaufen sich zu {bust}, doch stehen zu bleiben ist schlechter: Es gewinnt nur zu {wins}.',
  'why.standSoft': 'Ihre {total} gewinnt in {wins} der Fälle, und eine weitere Karte schadet im Schnitt.',
  'why.standHigh':
    'Mit einer Karte überkaufen Sie sich zu {bust}, und Ihre {total} gewinnt schon so zu {wins}.',
  'why.standLow':
    'Mit einer Karte überkaufen Sie sich zu {bust}. Warten Sie lieber: Die Bank überkauft sich zu {dealerBust}.',
  'why.doubleFor21':
    'Sie sind im Vorteil: {twentyOne} der Karten bringen Ihnen 21, und die Bank überkauft sich zu {dealerBust}.',
  'why.double':
    'Sie sind auch mit nur einer weiteren Karte im Vorteil. Die Bank überkauft sich zu {dealerBust}.',
  'why.splitAces': 'Zusammen zählen die Asse nur 2 oder 12. Geteilt beginnt jede Hand mit 11.',
  'why.splitToWinMore': 'Sie sind im Vorteil, und zwei Hände gewinnen mehr als eine.',
  'why.splitToWin': 'Als eine Hand verlieren diese Karten im Schnitt, als zwei Hände gewinnen sie.',
  'why.splitToLoseLess':
    'Sie sind so oder so im Nachteil, doch zwei neue Hände verlieren weniger als eine {total}.',
  'why.surrender':
    'Diese Hand gewinnt zu selten: Weiterspielen kostet im Schnitt mehr als die {price} fürs Aufgeben.',

  'verdict.best': '„{chosen}“ ist die beste Wahl und kostet nichts.',
  'verdict.asGood': '„{chosen}“ ist bis auf ein Tausendstel des Einsatzes so gut wie „{best}“.',
  'verdict.byTheChart':
    '„{chosen}“ folgt der Tabelle; bei diesen Karten war „{best}“ um {tiny, select, true {weniger als ein Hundertstel} other {{cost}}} besser.',
  'verdict.costs':
    '„{chosen}“ kostet im Schnitt {tiny, select, true {weniger als ein Hundertstel} other {{cost}}}; am besten war „{best}“.',
  'valueTag.chosen': 'gewählt',
  'valueTag.best': 'am besten',
  'valueTag.both': 'gewählt, am besten',

  'chart.name': 'Strategietabelle',
  'chart.kinds': 'Hände',
  'chart.close': 'Tabelle schließen',
  'chart.grid.hard': 'Harte Hände',
  'chart.grid.soft': 'Weiche Hände',
  'chart.grid.pair': 'Paare',
  'chart.cellSays': '{cell}: {meaning}',
  'chart.pending': 'wird berechnet',
  'chart.instead': '{action}, da „{best}“ nicht möglich ist',
  'chart.orElse': '{action}, wenn erlaubt, sonst „{otherwise}“',
  'chart.depends': '{meaning}, aber es kommt auf die Karten an',
  'chart.explained': '{cell}: {meaning}.',
  'chart.onBet': 'Bei {bet} Einsatz:',
  'chart.exception': '„{action}“ bei {cards}',
  'chart.exceptions': '* Es kommt auf die Karten an: {exceptions}.',
  'chart.help':
    'Zeigen Sie auf ein Feld für seine Werte, oder wählen Sie es zum Analysieren. Nach dem / steht, was gilt, wenn die erste Wahl nicht erlaubt ist. Bei * kommt es auf die Karten an.',
  'hint.overturned.shoe':
    '{action}. {reason} Die Tabelle sagt „{chart}“, aber die ausgespielten Karten dieses Schlittens ändern das.',
  'chart.fullShoe':
    'Die Tabelle gilt für den vollen Schlitten. Ein Tipp kennt auch die ausgespielten Karten.',
  'chart.afterPeek': 'Bei Zehn oder Ass hat die Bank schon geprüft und keinen Blackjack.',
  'chart.analyse': 'Analysieren: {cell}',
};
