import { ACE, type Card, pointsOf, totalOf } from '@shared/cards';
import type { Hundredths } from '@shared/money';
import { priceOf } from '@shared/payouts';
import { ok, refuse, type Result } from '@shared/result';
import { type Action, type Box, BOXES, type RoundEvent } from '@shared/round';
import { dealerDraws } from '@shared/rules';
import { whyNot, whyNotStart } from './legality';
import { type Hand, isBlackjack, isBust, type Round, type RoundSetup, type Turn } from './state';

/** Sees each event with the round as it then stands. The round goes on changing, so copy what you keep. */
export type Watcher = (event: RoundEvent, round: Round) => void;

class OutOfCards extends Error {}

/** Plays the actions from the deal, and stops at the next decision or at the settlement. */
export function foldRound(setup: RoundSetup, actions: readonly Action[], watch?: Watcher): Result<Round> {
  const badStart = whyNotStart(setup);
  if (badStart) return badStart;
  const dealing = new Dealing(setup, watch);
  try {
    dealing.start();
    for (const action of actions) {
      const refusal = whyNot(dealing.round, action);
      if (refusal) return refusal;
      dealing.act(action);
    }
  } catch (error) {
    if (error instanceof OutOfCards) return refuse('bad-cards', 'refusal.tooFewCards');
    throw error;
  }
  return ok(dealing.round);
}

function newHand(box: Box, stake: Hundredths): Hand {
  return { id: box, box, cards: [], stake, split: false, doubled: false, givenUp: false, ended: false };
}

class Dealing {
  readonly round: Round;

  constructor(
    { rules, bankroll, bets, deck }: RoundSetup,
    private readonly watch?: Watcher,
  ) {
    this.round = {
      rules,
      bankroll,
      bets,
      deck,
      drawn: 0,
      dealer: [],
      revealed: false,
      hands: BOXES.map((box) => newHand(box, bets[box - 1])).filter((hand) => hand.stake > 0),
      insurance: [],
      actions: [],
      turn: null,
      settled: false,
    };
  }

  start(): void {
    this.emit({ type: 'bets' });
    for (const faceUp of [true, false]) {
      for (const hand of this.round.hands) this.dealTo(hand);
      this.dealToDealer(faceUp);
    }
    this.advance();
  }

  act(action: Action): void {
    const { round } = this;
    const { hand } = round.turn as Turn;
    round.turn = null;
    round.actions.push(action);
    switch (action) {
      case 'insure':
      case 'decline':
        round.insurance.push({ box: hand.box, stake: priceOf(action, hand.stake) });
        break;
      case 'stand':
        hand.ended = true;
        break;
      case 'surrender':
        hand.givenUp = hand.ended = true;
        break;
      case 'double':
        hand.stake += priceOf(action, hand.stake);
        hand.doubled = true;
        break;
      case 'split': {
        hand.split = true;
        const twin = { ...hand, id: hand.id + BOXES.length, cards: hand.cards.splice(1) };
        round.hands.splice(round.hands.indexOf(hand) + 1, 0, twin);
      }
    }
    this.emit({ type: 'choice', action });
    if (action === 'hit' || action === 'double') this.dealTo(hand);
    this.advance();
  }

  private advance(): void {
    const { dealer, hands, insurance } = this.round;
    const answered = insurance.length;
    const boxesInPlay = hands.filter((hand) => hand.id === hand.box);
    if (pointsOf(dealer[0]) === ACE && answered < boxesInPlay.length) {
      return this.ask({ kind: 'insurance', hand: boxesInPlay[answered] });
    }
    for (const hand of hands) {
      if (hand.cards.length === 1) this.dealTo(hand);
      if (!hand.ended) return this.ask({ kind: 'play', hand });
    }
    this.finish();
  }

  private finish(): void {
    const { round } = this;
    round.revealed = true;
    this.emit({ type: 'reveal', card: round.dealer[1] });
    if (round.hands.some((hand) => this.waitsOnDealer(hand))) {
      while (dealerDraws(round.rules.dealer, totalOf(round.dealer))) this.dealToDealer(true);
    }
    round.settled = true;
    this.emit({ type: 'settle' });
  }

  private waitsOnDealer(hand: Hand): boolean {
    const { rules } = this.round;
    if (hand.givenUp || isBust(hand.cards)) return false;
    return rules.blackjack === 'any-21' || !isBlackjack(rules, hand);
  }

  private ask(turn: Turn): void {
    this.round.turn = turn;
    this.emit({ type: 'turn' });
  }

  private dealTo(hand: Hand): void {
    const card = this.draw();
    hand.cards.push(card);
    const splitAce = hand.split && pointsOf(hand.cards[0]) === ACE;
    hand.ended = hand.doubled || splitAce || totalOf(hand.cards).total >= 21;
    this.emit({ type: 'card', to: hand.id, card });
  }

  private dealToDealer(faceUp: boolean): void {
    const card = this.draw();
    this.round.dealer.push(card);
    this.emit({ type: 'card', to: 'dealer', card: faceUp ? card : null });
  }

  private draw(): Card {
    if (this.round.drawn === this.round.deck.length) throw new OutOfCards();
    return this.round.deck[this.round.drawn++];
  }

  private emit(event: RoundEvent): void {
    this.watch?.(event, this.round);
  }
}
