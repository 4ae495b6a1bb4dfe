import { RULE_DEFAULTS } from '@shared/rules';
import { roundCase } from './cases';

const named = (id, actionsLeft = 0) => {
  const { rules, bets, cards, actions } = roundCase(id);
  return {
    rules: { ...RULE_DEFAULTS, ...rules },
    bets,
    cards,
    actions: actions.slice(0, actions.length - actionsLeft),
  };
};

/** The rounds that are hardest to fit on the felt. */
export const SCENES = {
  insurance: { bets: [25, 10, 130], cards: 'Ks 9h As Ad Qd 7c 6h 5c', actions: ['insure'] },
  'six hands': named('six hands at once'),
  'eight hands': named('eight hands fill the table'),
  'eleven cards': named('the longest hand has eleven cards'),
  'ten dealer cards': named('the longest dealer hand has ten cards'),
  settled: {
    bets: [25, 60, 10],
    cards: 'Ks 6h 8s 6d Qd 5c 8h Jc Kh Th 5d Qs 3c',
    actions: ['stand', 'double', 'split', 'stand', 'hit'],
  },
};
