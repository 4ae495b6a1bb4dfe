/**
 * The words of a position typed on the board. They are read and never shown, so list what people write.
 * Commas part words of one meaning. Semicolons part the numbers from 2 to 21, the pictures and their letters from ace
 * to king, all 13 plurals (none where it is the singular), and the suits from clubs to spades.
 */
export const position = {
  'word.against': 'v, vs, versus, against, facing, up against',
  'word.dealer': 'dealer, dealers, dealer’s, bank, house, upcard, up card',
  'word.player': 'me, my, I, I’ve, player, player’s, you, your, hand',
  'word.seen': 'seen, also seen, with',
  'word.and': 'and, plus',
  'word.article': 'an',
  'word.filler':
    'the, of, is, has, have, got, hold, holding, shows, showing, up, total, points, hit or stand, what to do, what do I do, what should I do, should I hit, should I stand on, should I double, should I split',
  'word.soft': 'soft',
  'word.hard': 'hard',
  'word.pair': 'pair',
  'word.numbers':
    'two, deuce; three; four; five; six; seven; eight; nine; ten; eleven; twelve; thirteen; fourteen; fifteen; sixteen; seventeen; eighteen; nineteen; twenty; twenty-one',
  'word.pictures': 'ace; jack; queen; king',
  'word.letters': 'A; J; Q; K',
  'word.plurals':
    'aces; twos, deuces; threes; fours; fives; sixes; sevens; eights; nines; tens; jacks; queens; kings',
  'word.suits': 'club, clubs; diamond, diamonds; heart, hearts; spade, spades',
} as const;
