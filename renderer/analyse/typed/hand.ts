// The player's hand in a typed position: a total, a pair, or its cards.
import { pointsOf, type Total, totalOf } from '@shared/game/cards';
import { say } from '@shared/messages/message';
import { typicalHand } from '../../state/layouts';
import { cardsIn, trimmed } from './cards';
import type { Named } from './lexicon';
import { namesCards, quoted, type Token, unclear, Unreadable } from './tokens';

export interface TypedHand {
  cards: Named[];
  /** It was given as a total, and these cards were picked for it. */
  typical: boolean;
}

const worthOf = (cards: Named[]): Total => totalOf(cards.map(({ rank }) => `${rank}s` as const));

function loneNumber(tokens: Token[]): number | undefined {
  const items = tokens.filter((token) => namesCards(token) || token.is === 'suit');
  return items.length === 1 && items[0].is === 'number' ? items[0].value : undefined;
}

function ofTotal(total: number, soft: boolean): TypedHand {
  const [least, most] = [soft ? 12 : 4, 20];
  if (total === 21) throw new Unreadable(say('typed.twentyOne'));
  if (total < least || total > most) throw new Unreadable(say('typed.total', { least, most }));
  return { cards: typicalHand(soft ? 'soft' : 'hard', total).map((rank) => ({ rank })), typical: true };
}

/** The stretches between brackets, colons and the like. Cards in brackets of their own are one stretch. */
function groupsIn(words: Token[]): Token[][] {
  const groups: Token[][] = [[]];
  for (const [at, token] of words.entries()) {
    const [previous, next] = [words[at - 1]?.text ?? '', words[at + 1]];
    const bracket =
      (/\p{Ps}/u.test(token.text) && !/\p{Pe}/u.test(previous)) ||
      (/\p{Pe}/u.test(token.text) && !/\p{Ps}/u.test(next.text));
    if (bracket || /[:=]/.test(token.text) || (token.text === '.' && next.before)) groups.push([]);
    else groups.at(-1)?.push(token);
  }
  return groups.filter((group) => group.some(namesCards));
}

/** A number set apart from the cards, as in "16 (10, 6)", is their total or else nothing that we know. */
function namedCards(words: Token[]): Named[] {
  const groups = groupsIn(words);
  if (groups.length === 1) return cardsIn(words);
  for (const [stated, listed] of groups.length === 2 ? [groups, groups.toReversed()] : []) {
    const total = loneNumber(stated);
    if (total === undefined || loneNumber(listed)) continue;
    const cards = cardsIn(listed);
    if (worthOf(cards).total === total) return cards;
  }
  throw unclear(words);
}

export function handIn(part: Token[]): TypedHand {
  const words = trimmed(part);
  const [soft, hard, pair] = ['soft', 'hard', 'pair'].map((kind) => words.find(({ is }) => is === kind));
  if (soft && hard) throw unclear(words);
  const total = pair ? undefined : loneNumber(words);
  if (total !== undefined && (soft || hard || total <= 21)) return ofTotal(total, Boolean(soft));

  const named = namedCards(words);
  // Nobody lays out one card, so "8s" is a pair of eights.
  const doubled = named.length === 1 && (pair || words.some(({ text }) => /^(?:10|[2-9tjqk])s$/i.test(text)));
  const cards: Named[] = doubled ? Array(2).fill({ rank: named[0].rank }) : named;
  if (cards.length < 2) throw new Unreadable(say('typed.oneCard', quoted(words)));

  const [first, second] = cards.map(({ rank }) => pointsOf(`${rank}s`));
  const misfit =
    (pair && (cards.length > 2 || first !== second) ? pair : undefined) ??
    (worthOf(cards).soft ? hard : soft);
  if (misfit) throw new Unreadable(say('typed.misfit', quoted([misfit])));
  return { cards, typical: false };
}
