import { DOUBLE_WORDS, PAYOUT_WORDS, type Rules } from '@shared/rules';

const DEALER_ON_17: Record<Rules['dealer'], string> = {
  'hits-17': 'draws on 17 or less, and stands on 18 or more',
  'hits-soft-17': 'draws on 16 or less and on a soft 17, and otherwise stands',
  'stands-17': 'draws on 16 or less, and stands on 17 or more',
};

/** The Rules page, worded for one table. */
export function rulesText(rules: Rules): [heading: string, lines: string[]][] {
  const any21 = rules.blackjack === 'any-21';
  const sections: Record<string, (string | false)[]> = {
    'The game': [
      'Finish closer to 21 than the dealer, without going over. One deck is shuffled before every round.',
      'J, Q and K count 10. An ace counts 11 while that keeps you at 21 or under, and otherwise 1.',
      'Bet from 1 to 200 on each of up to three boxes. A win pays 1 to 1, and a tie returns the stake.',
    ],
    Blackjack: [
      any21
        ? 'A total of 21 with any number of cards is a blackjack, for you and for the dealer.'
        : 'An ace and a ten-value as the first two cards is a blackjack. It beats any other 21.',
      `A blackjack pays ${PAYOUT_WORDS[rules.blackjackPays]}, and ties with the dealer’s blackjack. A split hand is never one.`,
    ],
    'Your choices': [
      'Deal takes a card, and Enough ends the hand. A hand ends by itself at 21.',
      `Double, on ${rules.doubleOn === 'any' ? 'any first two cards' : `a two-card ${DOUBLE_WORDS[rules.doubleOn]}`}: twice the stake, for exactly one more card.`,
      `Split two cards of the same ${rules.splitBy} into two hands. They cannot be split again${rules.surrender ? ', doubled or given up' : ' or doubled'}, and split aces get one card each.`,
      rules.surrender && 'Give up your first two cards and lose half the bet, whatever the dealer holds.',
      'Against an ace, Insure costs half the bet. It pays 2 to 1 if the dealer’s first two cards make 21.',
    ],
    'The dealer': [
      'Nobody looks at the dealer’s second card until every hand is played.',
      `The dealer then ${DEALER_ON_17[rules.dealer]}, but draws only if some hand still waits on the result.`,
    ],
    'Looks wrong, but is right': [
      rules.dealer !== 'stands-17' &&
        `The dealer draws on ${rules.dealer === 'hits-17' ? '17' : 'a soft 17'}, even when already ahead.`,
      `The dealer draws to 21${any21 ? ' and has a blackjack' : ''}, but insurance loses: it covers the first two cards only.`,
      any21 && 'Your blackjack only pushes when the dealer draws to 21.',
      any21
        ? 'A split 21 loses to the dealer’s 21, which is a blackjack.'
        : 'A drawn or split 21 loses to a blackjack.',
      'When you both hold a blackjack and you are insured, the hand pushes and the insurance pays.',
      'A doubled or split stake is lost whole to a dealer’s blackjack that was there all along.',
    ],
  };
  return Object.entries(sections).map(([heading, lines]) => [
    heading,
    lines.filter((line) => line !== false),
  ]);
}
