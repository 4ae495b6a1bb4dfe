// Whose cards are whose: the hand's, the dealer's, or others that are seen.
import { say } from '@shared/messages/message';
import type { Place } from '../../state/layouts';
import { trimmed } from './cards';
import { namesCards, type Token, unclear, Unreadable } from './tokens';

export type Parts = Record<Place, Token[]>;

export const namesSides = ({ is }: Token): boolean => is === 'against' || is === 'dealer';

export const partsSides = ({ text, before }: Token): boolean =>
  /[|:>→—]/.test(text) || (text === '–' && before !== '');

const noPosition = (): Unreadable => new Unreadable(say('typed.form'));

/** With no word between the sides, a bar or a dash must part them, unless the hand can only be a total. */
function withAgainst(tokens: Token[]): Token[] {
  const barAt = tokens.findIndex(partsSides);
  const seenAt = tokens.findIndex(
    ({ is, text }, at) =>
      (is === 'seen' || (at > barAt && /[/;]/.test(text))) &&
      tokens.slice(0, at).filter(namesCards).length > 1,
  );
  const position = seenAt < 0 ? tokens : tokens.slice(0, seenAt);
  const items = position.filter(namesCards);
  if (items.length < 2) throw noPosition();
  const [handEnd, upAt] = items.slice(-2).map((item) => tokens.indexOf(item));
  const parted = tokens.slice(handEnd + 1, upAt).some(partsSides);
  const [first] = items;
  const total = items.length === 2 && first.is === 'number' && first.value > 10 && first.value <= 21;
  if (!parted && !total) throw noPosition();
  return tokens.toSpliced(upAt, 0, { is: 'against', text: '', before: '' });
}

/** Where the hand comes last, a slash may part its cards, as in "Me: A/7", or begin those seen. */
function slashEndsHand(slash: Token, hand: Token[]): boolean {
  const [first, ...others] = hand.filter(namesCards);
  const mayGoOn = others.length === 0 && first.is === 'number' && first.value <= 10;
  if (slash.before ? mayGoOn : others.some(({ before }) => before)) throw unclear([...trimmed(hand), slash]);
  return slash.before !== '';
}

export function partsOf(typed: Token[]): Parts {
  const tokens = typed.some(namesSides) ? typed : withAgainst(typed);
  const parts: Parts = { hand: [], up: [], seen: [] };
  const has = (place: Place): boolean => parts[place].some(namesCards);
  const count = (role: Token['is']): number => tokens.filter(({ is }) => is === role).length;

  function placeFrom(token: Token, place: Place): Place {
    const both = has('hand') && has('up');
    switch (token.is) {
      case 'against':
        if (has('hand') === has('up')) throw noPosition();
        return has('hand') ? 'up' : 'hand';
      case 'dealer':
        return 'up';
      case 'player':
        if (place !== 'up' || has('up')) return 'hand';
        // "The dealer's hand" is plain, but "6 against my 10" has the sides the wrong way round.
        if (count('dealer') === 0) throw noPosition();
        return 'up';
      case 'seen':
        // "With 16 against 10" names the hand.
        if (has('hand') && !both) throw noPosition();
        return both ? 'seen' : 'hand';
      default:
        if (!both || !/[/;]/.test(token.text)) return place;
        return place === 'hand' && token.text === '/' && !slashEndsHand(token, parts.hand) ? 'hand' : 'seen';
    }
  }

  let place: Place = 'hand';
  /** Cards for a side that has had its turn are more likely a slip than an addition. */
  let closed = false;
  for (const token of tokens) {
    const next = placeFrom(token, place);
    if (next !== place) closed = next !== 'seen' && has(next);
    if (closed && namesCards(token)) throw noPosition();
    place = next;
    if (!namesSides(token)) parts[place].push(token);
  }
  if (!has('hand') || !has('up') || count('against') > 1) throw noPosition();
  // In "10 dealer, 9 me" each name follows its cards.
  if (closed && count('against') === 0) throw unclear(tokens);
  return parts;
}
