import type { Advice } from '@shared/advice';
import { ACE } from '@shared/cards';
import { bestAction, ranked } from '@shared/chart';
import { sum } from '@shared/money';
import { INSURANCE_ODDS, lostByGivingUp } from '@shared/payouts';
import type { RoundView } from '@shared/round';
import { activeHand } from '../felt/words';
import { credits, finePercent, percent } from '../words/format';
import { t, word } from '../words/language';

/** No dealer stands on less, so a hand up to this wins only by the dealer's bust. */
const LOWEST_DEALER_TOTAL = 17;

/** Why the best action is best, in plain words that are true of the real figures. */
export function reasonFor({ values, chances, cell }: Advice, view: RoundView): string {
  const [[best, value], [, runnerUp] = [best, value]] = ranked(values);
  const total = activeHand(view)?.score?.total ?? 0;
  const beaten = chances.dealer.made.slice(0, Math.max(0, total - LOWEST_DEALER_TOTAL));
  const winChance = chances.dealer.bust + sum(beaten);
  const [wins, bust, dealerBust] = [winChance, chances.bust, chances.dealer.bust].map(percent);
  const low = total <= LOWEST_DEALER_TOTAL;

  switch (best) {
    case 'insure':
    case 'decline': {
      if (view.turn?.whyNot.insure) return word(view.turn.whyNot.insure);
      const needed = 1 + INSURANCE_ODDS.wins / INSURANCE_ODDS.per;
      // In a shoe it can be so close that a whole percentage would be the same on both sides.
      const close = percent(chances.ten) === percent(1 / needed);
      return t(`why.${best}`, { tens: (close ? finePercent : percent)(chances.ten), needed });
    }
    case 'hit':
      if (chances.bust > 0) return t('why.hitAtRisk', { bust, wins });
      if (low) return t('why.hitLow');
      return winChance < 0.5 ? t('why.hitWeak', { total, wins }) : t('why.hitForMore', { total });
    case 'stand':
      if (chances.bust === 0) return t('why.standSoft', { total, wins });
      return low ? t('why.standLow', { bust, dealerBust }) : t('why.standHigh', { bust, total, wins });
    // A double beats a plain card only when it wins on average.
    case 'double':
      return chances.twentyOne > 0
        ? t('why.doubleFor21', { twentyOne: percent(chances.twentyOne), dealerBust })
        : t('why.double', { dealerBust });
    case 'split':
      if (cell.row === `pair-${ACE}`) return t('why.splitAces');
      if (value <= 0) return t('why.splitToLoseLess', { total });
      return t(runnerUp < 0 ? 'why.splitToWin' : 'why.splitToWinMore');
    case 'surrender':
      return t('why.surrender', { price: credits(lostByGivingUp(view.turn?.bet ?? 0)) });
  }
}

export function hintFor(advice: Advice, view: RoundView): string {
  const hint = { action: t(`action.${bestAction(advice.values)}`), reason: reasonFor(advice, view) };
  return advice.overturnedBy
    ? t(`hint.overturned.${advice.overturnedBy}`, { ...hint, chart: t(`action.${advice.chartAction}`) })
    : t('hint.plain', hint);
}
