// A position as people type it: "16 v 10", "A7 vs 9", "soft 18 gegen A", "Ah 7d v 9s / 5 5".
import type { Layout } from '@shared/ipc/board';
import { type Card, type Rank, rankOf } from '@shared/game/cards';
import type { Language } from '@shared/messages/languages';
import { type Message, say } from '@shared/messages/message';
import { cardOfRank } from '@shared/game/suits';
import { overflowOf } from '../ui/typed-text';
import { plainCardsIn, upCardIn, withoutArticles } from './typed/cards';
import { type TypedHand, handIn } from './typed/hand';
import { languagesOf, meaningIn } from './typed/lexicon';
import { namesSides, partsOf, partsSides } from './typed/parts';
import { type Token, tokensOf, unclear, Unreadable } from './typed/tokens';

const LONGEST_TEXT = 300;

type Position = Pick<Layout, 'hand' | 'up' | 'seen'> & Pick<TypedHand, 'typical'>;
export type Reading = Position | { problem: Message };

function positionIn(tokens: Token[]): Position {
  const parts = partsOf(tokens);
  const upWords = withoutArticles(parts.up, 'one card');
  // Who writes "against a 3" may mean an article by "a 9" as well.
  const style = upWords.length < parts.up.length ? 'sentence' : 'list';
  const { cards, typical } = handIn(withoutArticles(parts.hand, style));
  const named = [upCardIn(upWords), ...cards, ...plainCardsIn(withoutArticles(parts.seen, style))];
  const shown = named.flatMap(({ rank, suit }): Card[] => (suit ? [`${rank}${suit}`] : []));
  const [up, ...others] = named.map(({ rank, suit }): Card =>
    suit ? `${rank}${suit}` : shown[shown.push(cardOfRank(rank, shown)) - 1],
  );
  return { up, hand: others.slice(0, cards.length), seen: others.slice(cards.length), typical };
}

const namesSuit = (token: Token): boolean =>
  token.is === 'suit' || (token.is === 'cards' && token.cards.some(({ suit }) => suit));

/** "As" is the ace of spades, but any ace where that is the word for one and no other suit is named. */
function withSpadeAces(tokens: Token[], languages: Language[]): Token[] {
  if (!tokens.some(namesSuit) && languages.some((language) => meaningIn(language, 'as'))) return tokens;
  return tokens.map((token, at) => {
    const beside = [tokens[at - 1], tokens.slice(at + 1).find(({ is }) => is !== 'filler')];
    const suited = beside.some((each) => each?.is === 'suit');
    return /^as$/i.test(token.text) && !suited
      ? { ...token, is: 'cards', cards: [{ rank: 'A', suit: 's' }] }
      : token;
  });
}

/** In French a "V" is a jack as well as "versus", so each in turn is tried as the one that parts the sides. */
function waysToRead(tokens: Token[], languages: Language[]): Token[][] {
  const jack = languages.map((language) => meaningIn(language, 'v')).find((each) => each?.is === 'cards');
  const letters = tokens.filter(({ text }) => /^v$/i.test(text));
  if (!jack) return [tokens];
  return [...letters, null]
    .map((against) =>
      tokens.map((token) => (letters.includes(token) && token !== against ? { ...token, ...jack } : token)),
    )
    .filter((way) => letters.length === 0 || way.some(namesSides) || way.some(partsSides));
}

/** Where a queen is a "D", "KD" may be king and queen as well as the king of diamonds. */
function withQueens(tokens: Token[], languages: Language[]): Token[][] {
  const mayHaveQueen = ({ text }: Token): boolean => /^(?:10|[2-9ATJK])D$/.test(text);
  const isPlain = (token: Token): boolean => mayHaveQueen(token) || !namesSuit(token);
  if (!tokens.every(isPlain) || !languages.some((language) => meaningIn(language, 'd'))) return [tokens];
  const parted = tokens.map((token): Token =>
    token.is === 'cards' && mayHaveQueen(token)
      ? { ...token, cards: [{ rank: token.cards[0].rank }, { rank: 'Q' }] }
      : token,
  );
  return [parted, tokens];
}

function orProblem<Read>(read: () => Read): Read | { problem: Message } {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.problem };
    throw error;
  }
}

export const readPosition = (typed: string, inUse: Language): Reading =>
  orProblem(() => {
    if (overflowOf(typed, LONGEST_TEXT)) throw new Unreadable(say('text.tooLong', { most: LONGEST_TEXT }));
    const tokens = tokensOf(typed);
    const languages = languagesOf(
      tokens.map(({ text }) => text),
      inUse,
    );
    const readings = waysToRead(withSpadeAces(tokens, languages), languages)
      .flatMap((way) => withQueens(way, languages))
      .map((way) => orProblem(() => positionIn(way)));
    const positions = readings.filter((reading): reading is Position => !('problem' in reading));
    if (new Set(positions.map(writePosition)).size > 1) throw unclear(tokens);
    return positions[0] ?? readings.at(-1);
  });

export const rankText = (rank: Rank): string => (rank === 'T' ? '10' : rank);

export function writePosition({ hand, up, seen }: Pick<Layout, 'hand' | 'up' | 'seen'>): string {
  const [own, theirs, others] = [hand, [up], seen].map((cards) => cards.map(rankOf).map(rankText).join(' '));
  return `${own} v ${theirs}${others && ` / ${others}`}`;
}
