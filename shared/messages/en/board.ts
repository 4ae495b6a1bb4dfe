export const board = {
  'paper.group': 'Take the chart with you',
  'paper.print': 'Print chart',
  'paper.save': 'Save as PDF',
  'paper.saveTitle': 'Save the strategy chart',
  'paper.saved': 'The chart is saved as {path}.',
  'paper.failed': 'The chart was not printed. You can save it as a PDF instead. The system says: {reason}',
  'paper.title': 'Strategy chart: {table}',
  'paper.howToRead': 'Find your hand on the left, and the dealer’s up card along the top.',
  'paper.key.hit': 'Deal (hit)',
  'paper.key.stand': 'Enough (stand)',
  'paper.slash': 'After a / comes what to do when the first choice is not allowed.',
  'paper.insurance': 'When insurance is offered: {action}.',
  'paper.rules': 'The rules that this chart is for',
  'paper.exceptions': '* Where it depends on the cards',
  'dialog.kind.pdf': 'PDF document',

  'copy.as.picture': 'Copy the round as a picture',
  'copy.as.text': 'Copy the round as text',
  'copy.done.picture': 'The round is on the clipboard, as a picture.',
  'copy.done.text': 'The round is on the clipboard, as text.',
  'copy.noPicture': 'That is no PNG picture.',
  'copy.hand': '{name}: {cards} ({total})',
  'copy.played': 'Played: {actions}.',
  'copy.outcome': '{outcome}, {net} on a stake of {stake}. {reason}.',
  'copy.mistake': '{matchUp}: {verdict}',
  'layout.rankGone':
    'The {card} ({code}) is one too many: there are only {most, number} cards of that rank, and all are out already.',
  'layout.twins':
    'The {card} ({code}) {decks, plural, one {appears twice, but one deck holds it only once} other {appears too often: # decks hold it only # times}}.',
  'layout.tooShort': 'The hand needs at least two cards.',
  'layout.splitLimit':
    'At this table the hand can become {most, plural, one {no more than # hand} other {# hands at most}}.',
  'layout.insuranceUp': 'Insurance is offered against an ace only, not against the {card}.',
  'layout.insuranceLate': 'Insurance is offered on the first two cards, before any split.',
  'layout.bust': 'With the {card} ({code}) the hand is bust on {total}, so there is nothing to decide.',
  'layout.twentyOne':
    'With the {card} ({code}) the hand makes 21 and ends by itself, so there is nothing to decide.',
  'layout.splitAce': 'Once split, the {card} gets one card and ends, so there is nothing to decide.',
  'layout.tooFew':
    'Too few cards are left to be sure of finishing the round: {count, plural, one {# card} other {# cards}} worth {points, number} points, where it may take {needed, number}.',
  'layout.surePeek':
    'Every card that is left makes a blackjack with the {card}, so the peek would have ended the round.',
  'line.noCardDue': 'No card is due now.',
  'line.cardDue': 'A card has to come first.',
  'line.noBlackjackWith': 'The {card} makes no blackjack, so the dealer would not show it yet.',
  'line.againstPeek': 'The {card} cannot come now: the dealer has peeked, and has no blackjack.',
} as const;
