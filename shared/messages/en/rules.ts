export const rules = {
  'option.blackjack': 'Blackjack is',
  'option.blackjack.any-21': 'Any 21',
  'option.blackjack.two-card': 'A two-card 21',
  'option.blackjackPays': 'Blackjack pays',
  'option.dealer': 'Dealer',
  'option.dealer.hits-17': 'Draws on 17',
  'option.dealer.hits-soft-17': 'Draws on soft 17',
  'option.dealer.stands-17': 'Stands on 17',
  'option.doubleOn': 'Double on',
  'option.doubleOn.any': 'Any two cards',
  'option.splitBy': 'Split',
  'option.splitBy.rank': 'Same rank',
  'option.splitBy.value': 'Same value',
  'option.surrender': 'Giving up',
  'option.surrender.true': 'Allowed',
  'option.surrender.false': 'Not allowed',

  'custom.name':
    'Custom: blackjack is {any21, select, true {any 21} other {a two-card 21}}; blackjack pays {odds}; dealer {dealer}; double on {totals}; split same {splitBy, select, rank {rank} other {value}}; giving up {surrender, select, true {allowed} other {not allowed}}',
  'custom.hits-17': 'draws on 17',
  'custom.hits-soft-17': 'draws on soft 17',
  'custom.stands-17': 'stands on 17',

  'tableEdge.player': 'With best play you win about {amount} per 100 bet',
  'tableEdge.house': 'With best play you lose about {amount} per 100 bet',

  'surprise.any21': 'Any 21 is a blackjack, the dealer’s too.',
  'surprise.pays': 'Blackjack pays {odds}.',
  'surprise.draws': 'The dealer draws on 17.',
  'surprise.double': 'You may double on 11 only.',
  'surprise.noPeek': 'The dealer never peeks.',
} as const;
