import { pointsOf } from '@shared/cards';
import { sayCard } from '@shared/messages/phrases';
import type { Frame, HandView, RoundView, Score } from '@shared/round';
import { credits, signedCredits } from '../words/format';
import { t } from '../words/language';
import { sideOf } from './layout';

/** How a hand has ended, where that is known before the round is settled. */
export function statusText({ status }: Score): string | null {
  if (status === 'open' || status === 'ended') return null;
  return t(`outcome.${status === 'given-up' ? 'surrender' : status}`);
}

/** A soft hand still in play has two totals. */
const hasTwoTotals = ({ total, soft, status }: Score): boolean => soft && status === 'open' && total < 21;

export const totalText = (score: Score): string =>
  hasTwoTotals(score) ? `${score.total - 10} / ${score.total}` : String(score.total);

export function handName(view: RoundView, hand: HandView): string {
  const place = (['first', 'only', 'second'] as const)[sideOf(view, hand) + 1];
  return t(`hand.${place}`, { box: hand.box });
}

export const activeHand = (view: RoundView | null): HandView | undefined =>
  view?.hands.find(({ id }) => id === view.turn?.hand);

/** A settled round's net, and the one reason that no hand's label gives: the insurance's. */
export function resultText({ net, insurance }: RoundView): string {
  const result = net
    ? t(net > 0 ? 'round.won' : 'round.lost', { amount: credits(Math.abs(net)) })
    : t('round.even');
  const reason = insurance[0]?.result?.because;
  return reason ? t('round.withInsurance', { result, reason }) : result;
}

function spoken(score: Score | null | undefined): string {
  if (!score) return '';
  const { total } = score;
  if (hasTwoTotals(score)) return t('hand.eitherTotal', { low: total - 10, high: total });
  const status = statusText(score);
  return status ? t('hand.totalAndStatus', { total, status }) : String(total);
}

/** "16 against the dealer’s 10", for the hand whose turn it is. A pair that may be split goes by its cards. */
export function matchUp(view: RoundView): string {
  const hand = activeHand(view);
  const paired = view.turn?.cell.row.startsWith('pair') && hand?.cards[0].card;
  return t('hand.matchUp', {
    hand: paired ? t('hand.pair', { points: String(pointsOf(paired)) }) : spoken(hand?.score),
    up: String(view.dealer.score?.total),
  });
}

/** An event in words, for a screen reader and for the replay. */
export function narrate({ event, view }: Frame): string {
  switch (event.type) {
    case 'bets':
      return t('narration.bets', { amount: credits(view.staked) });
    case 'peek':
      return t('narration.faceDown');
    case 'reveal':
      return t('narration.reveal', { card: sayCard(event.card), total: spoken(view.dealer.score) });
    case 'card': {
      if (!event.card) return t('narration.faceDown');
      const hand = view.hands.find(({ id }) => id === event.to);
      return t('narration.card', {
        hand: hand ? handName(view, hand) : t('felt.dealer'),
        card: sayCard(event.card),
        total: spoken((hand ?? view.dealer).score),
      });
    }
    case 'turn': {
      const hand = handName(view, activeHand(view) as HandView);
      return view.turn?.kind === 'insurance'
        ? t('narration.insurance', { hand })
        : t('narration.turn', { hand, matchUp: matchUp(view) });
    }
    case 'choice':
      return t('narration.choice', { action: t(`action.${event.action}`) });
    case 'settle':
      return narrateResults(view);
  }
}

function narrateResults(view: RoundView): string {
  const hands = view.hands.flatMap((hand) =>
    hand.result
      ? t('narration.result', {
          hand: handName(view, hand),
          outcome: t(`outcome.${hand.result.outcome}`),
          net: signedCredits(hand.result.net),
          reason: hand.result.because,
        })
      : [],
  );
  return [...hands, resultText(view)].join(' ');
}
