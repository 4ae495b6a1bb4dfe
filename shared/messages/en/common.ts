export const common = {
  'action.hit': 'Deal',
  'action.stand': 'Enough',
  'action.double': 'Double',
  'action.split': 'Split',
  'action.surrender': 'Give up',
  'action.insure': 'Insure',
  'action.decline': 'No insurance',

  // An action as a part of a sentence, where a button’s label would not do.
  'doing.hit': 'taking a card',
  'doing.stand': 'standing',
  'doing.double': 'doubling',
  'doing.split': 'splitting',
  'doing.surrender': 'giving up',
  'doing.insure': 'insuring',
  'doing.decline': 'declining insurance',

  'outcome.blackjack': 'Blackjack',
  'outcome.win': 'Win',
  'outcome.push': 'Push',
  'outcome.lose': 'Lose',
  'outcome.bust': 'Bust',
  'outcome.surrender': 'Gave up',

  'grade.correct': 'Correct',
  'grade.by-the-chart': 'By the chart',
  'grade.slip': 'Slip',
  'grade.mistake': 'Mistake',
  'grade.blunder': 'Blunder',

  'card.name':
    '{rank, select, A {Ace} 2 {Two} 3 {Three} 4 {Four} 5 {Five} 6 {Six} 7 {Seven} 8 {Eight} 9 {Nine} T {Ten} J {Jack} Q {Queen} other {King}} of {suit, select, c {clubs} d {diamonds} h {hearts} other {spades}}',

  'screen.table': 'Table',
  'screen.history': 'History',
  'screen.statistics': 'Statistics',
  'screen.learn': 'Learn',
  'screen.analyse': 'Analyse',
  'screen.settings': 'Settings',

  'table.european': 'European single-deck',
  'table.classic': 'Classic casino',
  'table.europeanShoe': 'European shoe',
  'table.vegasShoe': 'Las Vegas shoe',
  'table.custom': 'Custom',

  odds: '{wins} to {per}',
  'doubleOn.11': '11',
  'doubleOn.10-11': '10 or 11',
  'doubleOn.9-11': '9, 10 or 11',
  'doubleOn.any': 'any two cards',

  'count.rounds': '{count, plural, one {# round} other {# rounds}}',
  'common.cancel': 'Cancel',
  'common.close': 'Close',
  'common.dismiss': 'Dismiss',
  'common.done': 'Done',
} as const;
