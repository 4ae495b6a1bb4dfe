import { totalOf } from '@shared/game/cards';
import { LESSON_BET, type Stack } from '@shared/game/lessons';
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import { credits } from '../../words/format';
import { t } from '../../words/language';

/** Played the same, and won, under any rules: a card on 9, none on 19, and a dealer who must draw on 16. */
export const FIRST_STACK: Stack = { hand: ['5s', '4h', 'Kc'], dealer: ['9d', '7c', '2h'] };

export interface Prompt {
  text: string;
  /** The button that it asks for. Without one, Next leads on. */
  press?: Action;
}

export function firstRoundLines({ holeCard, dealer }: Rules): Prompt[] {
  const totals = { own: totalOf(FIRST_STACK.hand).total, dealer: totalOf(FIRST_STACK.dealer).total };
  const bet = credits(LESSON_BET);
  return [
    { text: t('first.aim') },
    { text: t('first.bet', { bet }), press: 'hit' },
    { text: t('first.ownCards') },
    { text: t('first.upCard', { holeCard: String(holeCard === 'none') }) },
    { text: t('first.hit'), press: 'hit' },
    { text: t('first.stand'), press: 'stand' },
    { text: t('first.dealer', { dealer: dealer.replaceAll('-', '') }) },
    { text: t('first.won', { ...totals, bet }) },
  ];
}
