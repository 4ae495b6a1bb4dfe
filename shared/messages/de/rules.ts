import type { rules as english } from '../en/rules';
import type { Translation } from '../message';

export const rules: Translation<typeof english> = {
  'option.blackjack': 'Blackjack ist',
  'option.blackjack.any-21': 'Jede 21',
  'option.blackjack.two-card': '21 mit zwei Karten',
  'option.blackjackPays': 'Blackjack zahlt',
  'option.dealer': 'Die Bank',
  'option.dealer.hits-17': 'Zieht bei 17',
  'option.dealer.hits-soft-17': 'Zieht bei weicher 17',
  'option.dealer.stands-17': 'Steht bei 17',
  'option.doubleOn': 'Verdoppeln mit',
  'option.doubleOn.any': 'Jeder Starthand',
  'option.splitBy': 'Teilen bei',
  'option.splitBy.rank': 'Gleichem Rang',
  'option.splitBy.value': 'Gleichem Wert',
  'option.surrender': 'Aufgeben',
  'option.surrender.true': 'Erlaubt',
  'option.surrender.false': 'Nicht erlaubt',

  'custom.name':
    'Eigene Regeln: Blackjack ist {any21, select, true {jede 21} other {21 mit zwei Karten}}; Blackjack zahlt {odds}; Bank {dealer}; Verdoppeln mit {totals}; Teilen bei gleichem {splitBy, select, rank {Rang} other {Wert}}; Aufgeben {surrender, select, true {erlaubt} other {nicht erlaubt}}',
  'custom.hits-17': 'zieht bei 17',
  'custom.hits-soft-17': 'zieht bei weicher 17',
  'custom.stands-17': 'steht bei 17',

  'tableEdge.player': 'Bei bestem Spiel gewinnen Sie etwa {amount} je 100 Einsatz',
  'tableEdge.house': 'Bei bestem Spiel verlieren Sie etwa {amount} je 100 Einsatz',

  'surprise.any21': 'Jede 21 ist ein Blackjack, auch die der Bank.',
  'surprise.pays': 'Blackjack zahlt {odds}.',
  'surprise.draws': 'Die Bank zieht bei 17.',
  'surprise.double': 'Verdoppeln dürfen Sie nur mit 11.',
  'surprise.noPeek': 'Die Bank prüft nie vorab auf Blackjack.',
};
