// The cards that one part of a typed position names.
import { RANKS } from '@shared/game/cards';
import { say } from '@shared/messages/message';
import type { Named } from './lexicon';
import { namesCards, quoted, runOf, type Token, unclear, Unreadable } from './tokens';

/** The most that a hand can bust with. Up to it, a number may be meant as a total. */
const HIGHEST_TOTAL = 30;

const isSpelt = ({ text }: Token): boolean => /^\p{L}{3,}$|^(?:as|re)$/iu.test(text);

/** From the first word that bears on the cards to the last. */
export function trimmed(part: Token[]): Token[] {
  const bears = (token: Token): boolean => namesCards(token) || /soft|hard|pair|suit|article/.test(token.is);
  return part.slice(part.findIndex(bears), part.findLastIndex(bears) + 1);
}

/** A small "a" is an ace, but for where a sentence makes it an article. Where it could be either, we ask. */
export function withoutArticles(part: Token[], style: 'one card' | 'sentence' | 'list'): Token[] {
  const listsWithArticles = part.some(
    ({ is }, at) => is === 'and' && /^an?$/.test(part[at + 1]?.text) && namesCards(part[at + 2]),
  );
  return part.filter((token, at) => {
    const [previous, next] = [part[at - 1], part[at + 1]];
    const rest = part.slice(at + 1);
    if (token.is === 'article' && !rest.some(namesCards)) throw unclear(trimmed(part));
    if (token.text !== 'a') return token.is !== 'article';
    if (!rest.some(namesCards) || !next.before || /mark|and|suit|filler/.test(next.is)) return true;
    if (style === 'one card') return false;
    if (!namesCards(next)) return part.slice(0, at).some(namesCards);
    if (namesCards(previous)) return true;
    const inSentence =
      (style === 'sentence' && next.is === 'number') || /filler|and|seen|player/.test(previous?.is);
    if (listsWithArticles && !namesCards(rest[1])) return false;
    if (inSentence && next.is === 'number' && next.value > 10) return false;
    if (inSentence || isSpelt(next)) throw unclear([token, next]);
    return true;
  });
}

function cardsOfNumber(token: Token, value: number, part: Token[]): Named[] {
  if (value >= 2 && value <= 10) return [{ rank: RANKS[value - 1] }];
  if (value <= HIGHEST_TOTAL && value !== 22) throw unclear(trimmed(part));
  const cards = runOf(token.text);
  if (!cards) throw new Unreadable(say('typed.noCard', quoted([token])));
  return cards;
}

/** How many of the next card a number stands for, as in "three fives". "Deux huit" may be that, or 2 and 8. */
function countIn(token: Token, next?: Token): number | undefined {
  if (token.is !== 'number' || token.value < 2 || token.value > 4 || !next || !namesCards(next))
    return undefined;
  const endsInS = /^(?:10|[2-9])s$/.test(next.text);
  if (next.is === 'plural' || (endsInS && isSpelt(token))) return token.value;
  if (endsInS || isSpelt(token) || isSpelt(next)) throw unclear([token, next]);
  return undefined;
}

/** "Ace of spades" and "A♠" name the suit last, "Pik Ass" and "♠A" first. */
function withSuits(part: Token[]): Token[] {
  const tokens = part.filter(({ is }) => is !== 'filler');
  const single = (at: number): Named | undefined => {
    const token = tokens[at];
    if (token?.is === 'number' && token.value > 10) return runOf(token.text)?.at(-1);
    if (token?.is === 'number') return token.value > 1 ? { rank: RANKS[token.value - 1] } : undefined;
    return token?.is === 'cards' && !token.cards.at(-1)?.suit ? token.cards.at(-1) : undefined;
  };
  for (const [at, token] of tokens.entries()) {
    if (token.is !== 'suit') continue;
    const leads = token.before !== '' && tokens[at + 1]?.before === '' && single(at + 1);
    const owner = !leads && single(at - 1) ? at - 1 : at + 1;
    const [card, named] = [single(owner), tokens[owner]];
    if (!card) throw unclear(trimmed(part));
    const others =
      named.is === 'number'
        ? cardsOfNumber(named, named.value, part)
        : named.is === 'cards'
          ? named.cards
          : [];
    tokens[owner] = { ...named, is: 'cards', cards: others.with(-1, { ...card, suit: token.suit }) };
  }
  return tokens;
}

export function cardsIn(part: Token[]): Named[] {
  const tokens = withSuits(part);
  return tokens.flatMap((token, at): Named[] => {
    if (countIn(token, tokens[at + 1])) return [];
    const count = at > 0 ? countIn(tokens[at - 1], token) : undefined;
    if (token.is === 'number') return cardsOfNumber(token, token.value, part);
    if (token.is === 'plural') return Array(count ?? 2).fill({ rank: token.rank });
    if (token.is === 'cards') return count ? Array(count).fill({ rank: token.cards[0].rank }) : token.cards;
    return [];
  });
}

/** Outside the hand, a word for its kind has nothing to describe. */
export function plainCardsIn(part: Token[]): Named[] {
  if (part.some(({ is }) => /soft|hard|pair/.test(is))) throw unclear(trimmed(part));
  return cardsIn(part);
}

export function upCardIn(part: Token[]): Named {
  const words = trimmed(part);
  const [first] = words;
  if (words.length === 1 && first.is === 'number' && first.value > 10 && first.value !== 11)
    throw new Unreadable(say('typed.noCard', quoted(words)));
  if (words.length === 1 && first.is === 'number' && [1, 11].includes(first.value)) return { rank: 'A' };
  const cards = plainCardsIn(part);
  if (cards.length !== 1) throw new Unreadable(say('typed.oneUp'));
  return cards[0];
}
