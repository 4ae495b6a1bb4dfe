export const coach = {
  'kind.hard': 'Hard',
  'kind.soft': 'Soft',
  'kind.pair': 'Pairs',
  'chart.ace': 'A',
  'chart.insuranceShort': 'Ins.',
  'row.insurance': 'Insurance',
  'row.hard': 'Hard {total}',
  'row.soft': 'Soft {total}',
  'chart.cell': '{row} against {up, select, 1 {an ace} other {{up}}}',

  'coach.off': 'The coach is off. Turn it on in Settings.',
  'coach.noHand': 'A hint is for a hand in play.',
  'coach.failed': 'No hint this time. {why}',

  'hint.plain': '{action}. {reason}',
  'hint.overturned.cards':
    '{action}. {reason} The chart says {chart}, but the cards on the table overturn it.',
  'hint.overturned.split': '{action}. {reason} The chart says {chart}, but a split 21 is no blackjack.',
  'why.insure': '{tens} of the unseen cards count 10: more than the 1 in {needed} that insurance needs.',
  'why.decline': 'Only {tens} of the unseen cards count 10, and insurance needs more than 1 in {needed}.',
  'why.hitLow': 'No card can bust you, and standing wins only if the dealer busts.',
  'why.hitWeak': 'No card can bust you, and your {total} wins only {wins} of the time.',
  'why.hitForMore': 'No card can bust you, and the chance of a better hand is worth more than your {total}.',
  'why.hitAtRisk': 'A card busts you {bust} of the time, but standing is worse: it wins only {wins}.',
  'why.standSoft': 'Your {total} wins {wins} of the time, and on average another card makes it worse.',
  'why.standHigh': 'A card would bust you {bust} of the time, and your {total} wins {wins} as it is.',
  'why.standLow': 'A card would bust you {bust} of the time. Better to wait: the dealer busts {dealerBust}.',
  'why.doubleFor21':
    'The odds favour you, so stake more: {twentyOne} of cards give you 21, and the dealer busts {dealerBust} of the time.',
  'why.double':
    'The odds favour you even with just one more card, so stake more. The dealer busts {dealerBust} of the time.',
  'why.splitAces': 'Together the aces make only 2 or 12. Apart, each starts a hand at 11.',
  'why.splitToWinMore': 'The odds favour you, and two hands win more than one.',
  'why.splitToWin': 'As one hand these cards lose on average. As two hands they win.',
  'why.splitToLoseLess':
    'The odds are against you either way, but two fresh starts lose less than one {total}.',
  'why.surrender':
    'This hand wins too rarely: on average, playing on loses more than the {price} it costs to give up.',

  'verdict.best': '{chosen} is the best choice, and costs nothing.',
  'verdict.asGood': '{chosen} is as good as {best}, to within a thousandth of the bet.',
  'verdict.byTheChart':
    '{chosen} follows the chart; with the cards seen, {best} was better by {tiny, select, true {under a hundredth} other {{cost}}}.',
  'verdict.costs':
    '{chosen} costs {tiny, select, true {under a hundredth} other {{cost}}} on average; {best} was best.',
  'valueTag.chosen': 'chosen',
  'valueTag.best': 'best',
  'valueTag.both': 'chosen, best',

  'chart.name': 'Strategy chart',
  'chart.kinds': 'Hands',
  'chart.close': 'Close the chart',
  'chart.grid.hard': 'Hard hands',
  'chart.grid.soft': 'Soft hands',
  'chart.grid.pair': 'Pairs',
  'chart.cellSays': '{cell}: {meaning}',
  'chart.pending': 'being worked out',
  'chart.instead': '{action}, as {best} is not available',
  'chart.orElse': '{action} if you may, or else {otherwise}',
  'chart.depends': '{meaning}, but it depends on the cards',
  'chart.explained': '{cell}: {meaning}.',
  'chart.onBet': 'On a bet of {bet}:',
  'chart.exception': '{action} on {cards}',
  'chart.exceptions': '* It depends on the cards: {exceptions}.',
  'chart.help':
    'Point at a cell for its values, or choose it to analyse it. After a / comes what to do when the first choice is closed. A * means that it depends on the cards.',
  'hint.overturned.shoe':
    '{action}. {reason} The chart says {chart}, but the cards gone from this shoe overturn it.',
  'chart.fullShoe': 'The chart is for a full shoe. A hint also knows the cards that have gone.',
  'chart.afterPeek': 'Against a ten or an ace, the dealer has checked and has no blackjack.',
  'chart.analyse': 'Analyse: {cell}',
} as const;
