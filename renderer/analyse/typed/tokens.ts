// Cuts a typed position into words, and gives each its meaning. One that has none refuses the whole.
import type { Rank, Suit } from '@shared/game/cards';
import { type Message, say } from '@shared/messages/message';
import { folded, type Meaning, meaningOf, type Named } from './lexicon';

/** `before` is the white space in front of it, so that tokens can be quoted as they were typed. */
export type Token = Meaning & { text: string; before: string };

export class Unreadable extends Error {
  constructor(readonly problem: Message) {
    super();
  }
}

export const quoted = (tokens: Token[]): { text: string } => ({
  text: tokens
    .map(({ before, text }) => before + text)
    .join('')
    .trim(),
});

export const unclear = (tokens: Token[]): Unreadable => new Unreadable(say('typed.unclear', quoted(tokens)));

export const namesCards = (token?: Token): boolean => ['number', 'cards', 'plural'].includes(token?.is ?? '');

const MARKS = String.raw`,.;:/|\\+&=>→?!¿¡*_~•·−\p{Pd}\p{Ps}\p{Pe}`;
const SUIT_SIGNS = '♣♦♥♠♧♢♡♤';
const PIECE = new RegExp(String.raw`(\s*)([${MARKS}${SUIT_SIGNS}]|[^\s${MARKS}${SUIT_SIGNS}]+)`, 'gu');
const MARK = new RegExp(`^[${MARKS}]$`, 'u');
const CARD = /(10|[2-9atjqk])([cdhs])?/g;
/** The most pieces that one entry of the lexicon spans. */
const LONGEST_PHRASE = 5;

/** As it looks: without what cannot be seen, the emoji forms of digits and suits, and quotation marks. */
const plain = (typed: string): string =>
  typed
    .replace(/['`´‘ʼ]/g, '’')
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Me}]/gu, '')
    .replace(/["“”„‚«»‹›]|(?<![\p{L}\d])’|’(?![\p{L}\d])/gu, ' ');

const rankFrom = (sign: string): Rank => (sign === '10' ? 'T' : (sign.toUpperCase() as Rank));

/** Cards with nothing between them, as in "A7", "88" and "Th6c". */
export function runOf(word: string): Named[] | undefined {
  if (word.replace(CARD, '') !== '') return undefined;
  return [...word.matchAll(CARD)].map(([, rank, suit]) => ({
    rank: rankFrom(rank),
    suit: suit as Suit | undefined,
  }));
}

/** Two cards in another language's letters, as in "RD" and "B5". In small letters alone it may be a word. */
function letteredPair(text: string): Named[] | undefined {
  const signs = /^(10|[2-9a-z])(10|[2-9a-z])$/i.exec(text)?.slice(1);
  if (!signs || /^[a-z][a-z]$|^[A-Z][a-z]$/.test(text)) return undefined;
  const cards = signs.flatMap((sign) => {
    const meaning = meaningOf(sign);
    return meaning?.is === 'cards' ? meaning.cards : (runOf(sign) ?? []);
  });
  return cards.length === 2 ? cards : undefined;
}

function simpleMeaning(text: string): Meaning | undefined {
  const word = folded(text);
  if (/^[1-9]\d*$/.test(word)) return { is: 'number', value: Number(word) };
  const known = meaningOf(word);
  if (known || /\dth$/.test(word)) return known;
  const [, stem] = /^(.+)’s$/.exec(word) ?? /^(\d+)er$/.exec(word) ?? [];
  const single = stem && meaningOf(stem);
  const cards = single && single.is === 'cards' ? single.cards : (runOf(stem ?? word) ?? letteredPair(text));
  if (!stem) return cards && { is: 'cards', cards };
  return cards?.length === 1 ? { is: 'plural', rank: cards[0].rank } : undefined;
}

/** A word, or several with no space between them: "l’as", "s18", "18blando", "a7v9". */
function wordsIn(text: string): Token[] | undefined {
  const token = (meaning: Meaning, part: string): Token => ({ ...meaning, text: part, before: '' });
  const whole = simpleMeaning(text);
  if (whole) return [token(whole, text)];

  // Nobody means an ace and then 1 and 8 by "A18".
  const [, letter] = /^([sh])\d+$/i.exec(text) ?? /^(a)(?:1[2-9]|20)$/i.exec(text) ?? [];
  const [, suffix] = /^(?:1[1-9]|20)([sh])$/i.exec(text) ?? [];
  if (letter ?? suffix) {
    const kind = token({ is: /h/i.test(letter ?? suffix) ? 'hard' : 'soft' }, letter ?? suffix);
    const total = wordsIn(text.replace(/\D/, ''));
    return total && (letter ? [kind, ...total] : [...total, kind]);
  }

  const cuts = [/^(.+?)(vs)(.+)$/i, /^(.+?)(v)(.+)$/i, /^(\p{L}+’)(.+)$/u, /^(\d*)(\p{L}{3,})(\d*)$/u];
  for (const cut of cuts) {
    const parts = cut.exec(text)?.slice(1).filter(Boolean) ?? [];
    const tokens = parts.length > 1 ? parts.map(wordsIn) : [undefined];
    if (tokens.every((each) => each !== undefined)) return tokens.flat();
  }
  return undefined;
}

export function tokensOf(typed: string): Token[] {
  const pieces = [...plain(typed).matchAll(PIECE)].map(([, before, text]) => ({ before, text }));
  const tokens: Token[] = [];
  while (pieces.length > 0) {
    const phrases = pieces.slice(0, LONGEST_PHRASE).map((_, last) =>
      pieces
        .slice(0, last + 1)
        .map((piece, index) => (index > 0 && piece.before ? ' ' : '') + piece.text)
        .join(''),
    );
    const last = Math.max(0, phrases.findLastIndex(meaningOf));
    const [{ before }] = pieces.splice(0, last + 1);
    const text = phrases[last];
    if (MARK.test(text)) tokens.push({ is: 'mark', text, before });
    else if (SUIT_SIGNS.includes(text))
      tokens.push({ is: 'suit', suit: 'cdhs'[SUIT_SIGNS.indexOf(text) % 4] as Suit, text, before });
    else {
      const words = wordsIn(text);
      if (!words) throw new Unreadable(say('typed.noCard', { text }));
      tokens.push({ ...words[0], before }, ...words.slice(1));
    }
  }
  return tokens;
}
