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

  'tableEdge.player': 'With best play you win about {amount} per 100 bet.',
  'tableEdge.house': 'With best play you lose about {amount} per 100 bet.',

  'surprise.any21': 'Any 21 is a blackjack, the dealer’s too.',
  'surprise.pays': 'Blackjack pays {odds}.',
  'surprise.draws': 'The dealer draws on 17.',
  'surprise.double': 'You may double on 11 only.',
  'surprise.noPeek': 'The dealer never peeks.',

  'chooser.legend': 'Table',
  'chooser.european': 'The house game. Its rules favour the player, as no real casino’s do.',
  'chooser.classic': 'The one to learn real odds on.',
  'chooser.custom': 'Any mix of the six options below.',

  'rulebook.title': 'Rules: {table}',
  'rulebook.game': 'The game',
  'rulebook.aim':
    'Finish closer to 21 than the dealer, without going over. One deck is shuffled before every round.',
  'rulebook.points':
    'J, Q and K count 10. An ace counts 11 while that keeps you at 21 or under, and otherwise 1.',
  'rulebook.bets':
    'Bet from {least, number} to {most, number} on each of up to three boxes. A win pays 1 to 1, and a tie returns the stake.',
  'rulebook.blackjack': 'Blackjack',
  'rulebook.blackjack.any-21':
    'A total of 21 with any number of cards is a blackjack, for you and for the dealer.',
  'rulebook.blackjack.two-card':
    'An ace and a ten-value as the first two cards is a blackjack. It beats any other 21.',
  'rulebook.pays':
    'A blackjack pays {odds}, and ties with the dealer’s blackjack. A split hand is never one.',
  'rulebook.choices': 'Your choices',
  'rulebook.hitOrStand': 'Deal takes a card, and Enough ends the hand. A hand ends by itself at 21.',
  'rulebook.doubleAny': 'Double, on any first two cards: twice the stake, for exactly one more card.',
  'rulebook.double': 'Double, on a two-card {totals}: twice the stake, for exactly one more card.',
  'rulebook.split':
    'Split two cards of the same {splitBy, select, rank {rank} other {value}} into two hands. They cannot be {surrender, select, true {split again, doubled or given up} other {split again or doubled}}, and split aces get one card each.',
  'rulebook.surrender': 'Give up your first two cards and lose half the bet, whatever the dealer holds.',
  'rulebook.insure':
    'Against an ace, Insure costs half the bet. It pays {odds} if the dealer’s first two cards make 21.',
  'rulebook.dealer': 'The dealer',
  'rulebook.noPeek': 'Nobody looks at the dealer’s second card until every hand is played.',
  'rulebook.dealer.hits-17':
    'The dealer then draws on 17 or less, and stands on 18 or more, but draws only if some hand still waits on the result.',
  'rulebook.dealer.hits-soft-17':
    'The dealer then draws on 16 or less and on a soft 17, and otherwise stands, but draws only if some hand still waits on the result.',
  'rulebook.dealer.stands-17':
    'The dealer then draws on 16 or less, and stands on 17 or more, but draws only if some hand still waits on the result.',
  'rulebook.odd': 'Looks wrong, but is right',
  'rulebook.ahead.hits-17': 'The dealer draws on 17, even when already ahead.',
  'rulebook.ahead.hits-soft-17': 'The dealer draws on a soft 17, even when already ahead.',
  'rulebook.drawn21.any-21':
    'The dealer draws to 21 and has a blackjack, but insurance loses: it covers the first two cards only.',
  'rulebook.drawn21.two-card':
    'The dealer draws to 21, but insurance loses: it covers the first two cards only.',
  'rulebook.pushes': 'Your blackjack only pushes when the dealer draws to 21.',
  'rulebook.split21.any-21': 'A split 21 loses to the dealer’s 21, which is a blackjack.',
  'rulebook.split21.two-card': 'A drawn or split 21 loses to a blackjack.',
  'rulebook.insuredTie':
    'When you both hold a blackjack and you are insured, the hand pushes and the insurance pays.',
  'rulebook.wholeStake':
    'A doubled or split stake is lost whole to a dealer’s blackjack that was there all along.',
  'option.surrender.not-ace': 'Not against an ace',
  'option.decks': 'Decks',
  'option.holeCard': 'Dealer’s second card',
  'option.holeCard.no-peek': 'Face down',
  'option.holeCard.none': 'Dealt last',
  'option.holeCard.peek': 'Checked for blackjack',
  'option.doubleAfterSplit': 'Double after a split',
  'option.splitHands': 'Hands from one box',
  'option.shuffle': 'Shuffle',
  'option.shuffle.each-round': 'Every round',
  'option.shuffle.50%': 'After half',
  'option.shuffle.75%': 'After three quarters',
} as const;
