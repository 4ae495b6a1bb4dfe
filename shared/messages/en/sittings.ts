export const sittings = {
  'history.view': 'Show',
  'history.view.sittings': 'Sittings',
  'history.view.rounds': 'All rounds',
  'filter.sitting': 'One sitting',
  'filter.period': 'Dates',
  'period.always': 'Any time',
  'period.today': 'Today',
  'period.week': 'This week',
  'period.month': 'This month',
  'period.other': 'Other dates',
  'stats.otherTables': 'Show all tables',
  'stats.notHere': 'No rounds at this table yet',
  'stats.notHere.text': 'Statistics open on the table in play, because tables differ too much to be pooled.',
  'split.counting': 'Counting',
  'split.counting.text': 'What it was worth that the shoe was better or worse than a fresh one when you bet.',
  'split.edgesDue':
    'The shoe of {count, plural, one {# round} other {# rounds}} is still being worked out. Until then, that part counts as luck.',

  'replay.analyse': 'Analyse',
  'replay.analyseWhat': 'Step to a decision first.',
  'replay.count': 'Running count {running}, true count {true}',
  'replay.edge': 'Edge before the bets: {edge}',

  'sitting.line': 'This sitting: {count, plural, one {# round} other {# rounds}}, {net}',
  'sitting.lineGraded':
    'This sitting: {count, plural, one {# round} other {# rounds}}, {net}, {accuracy} right',
  'sitting.open': 'Open the review of this sitting',
  'sitting.review': 'Review',
  'sitting.span': 'From {start}, for {length}',
  'sitting.spanImported': 'From {start}, for {length}; imported',
  'sitting.minutes': '{minutes, plural, =0 {under a minute} one {# minute} other {# minutes}}',
  'sitting.hours': '{hours, number} h {minutes, number} min',

  'review.play.flawless':
    '{luck, select, hot {You made no mistake, and the cards were hot.} cold {You made no mistake, but the cards were cold.} ordinary {You made no mistake, and your luck was ordinary.} other {You made no mistake.}}',
  'review.play.well':
    '{luck, select, hot {You played well and the cards were hot.} cold {You played well and the cards were cold.} ordinary {You played well, and your luck was ordinary.} other {You played well.}}',
  'review.play.mixed':
    '{luck, select, hot {Mistakes cost you a little, but the cards were hot.} cold {Mistakes cost you a little, and the cards were cold.} ordinary {Mistakes cost you a little, and your luck was ordinary.} other {Mistakes cost you a little.}}',
  'review.play.costly':
    '{luck, select, hot {Mistakes cost you dearly, but the cards were hot.} cold {Mistakes cost you dearly, and the cards were cold.} ordinary {Mistakes cost you dearly, and your luck was ordinary.} other {Mistakes cost you dearly.}}',
  'review.play.aided':
    '{luck, select, hot {You played mostly with advice, and the cards were hot.} cold {You played mostly with advice, and the cards were cold.} ordinary {You played mostly with advice, and your luck was ordinary.} other {You played mostly with advice.}}',
  'review.luckOnly':
    '{luck, select, hot {The cards were hot.} cold {The cards were cold.} other {Your luck was ordinary.}}',
  'review.tooShort': 'This sitting is too short to judge.',
  'review.grading': '{count, plural, one {# round is} other {# rounds are}} still being graded.',
  'review.fewDecisions':
    'Judging your play takes {least, number} decisions made without advice, and there {count, plural, =0 {were none} one {was #} other {were #}}.',
  'review.fewRounds':
    'Judging your luck takes {least, number} rounds, and there {count, plural, one {was #} other {were #}}.',
  'review.accuracy': 'Accuracy',
  'review.graph': 'How it went',
  'review.marks': 'A mistake: the larger, the costlier. Press one to replay it.',
  'review.marksCostliest':
    '{count, plural, one {The costliest round} other {The # costliest rounds}}. Press one to replay it.',
  'review.mark': 'Round {round, number}: mistakes cost {cost}',
  'review.start': 'Start',
  'review.round': 'Round {round}',
  'review.costliest': '{count, plural, one {The costliest decision} other {The # costliest decisions}}',
  'review.insurance': 'Insurance against an ace',
  'review.retry': 'Retry',
  'review.chosenThen': 'At the table you chose {action}.',
  'review.bestFind': 'Your best find',
  'review.found': 'You chose {action} unaided. On average that gains {gain} over playing as the dealer does.',
  'review.earlier': 'Against your earlier sittings',
  'review.first': 'This is the first sitting, so there is nothing to compare it with yet.',
  'review.againstImports': 'This is the first sitting played here, so it is compared with imported ones.',
  'review.noComparison': 'There are too few unaided decisions, here or before, for a fair comparison.',
  'review.trend.better':
    'You were more accurate: {now}, against {before} in {count, plural, one {the sitting} other {the # sittings}} before.',
  'review.trend.worse':
    'You were less accurate: {now}, against {before} in {count, plural, one {the sitting} other {the # sittings}} before.',
  'review.trend.alike':
    'Your accuracy was {now}, against {before} in {count, plural, one {the sitting} other {the # sittings}} before. A gap of that size can be chance.',
  'review.costTrend': 'Mistakes cost {now} per 100 bet, against {before} before.',
  'review.allRounds': '{count, plural, one {List its round} other {List its # rounds}}',
} as const;
