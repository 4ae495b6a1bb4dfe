// What each word of a typed position means, in any shipped language.
import { type Rank, RANKS, type Suit } from '@shared/game/cards';
import { type Language, LANGUAGES } from '@shared/messages/languages';
import { VOCABULARY } from '@shared/messages/vocabulary';

const ROLES = [
  'against',
  'dealer',
  'player',
  'seen',
  'and',
  'article',
  'filler',
  'soft',
  'hard',
  'pair',
] as const;
const PICTURES: Rank[] = ['A', 'J', 'Q', 'K'];
const SUITS: Suit[] = ['c', 'd', 'h', 's'];

export interface Named {
  rank: Rank;
  suit?: Suit;
}

export type Meaning =
  | { is: (typeof ROLES)[number] }
  /** A card or a total, by where it stands. */
  | { is: 'number'; value: number }
  | { is: 'cards'; cards: Named[] }
  | { is: 'plural'; rank: Rank }
  | { is: 'suit'; suit: Suit }
  | { is: 'mark' };

/** Without case or accents, and with a space for a hyphen. */
export const folded = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('-', ' ');

function entriesOf(language: Language): [word: string, meaning: Meaning][] {
  const words = VOCABULARY[language];
  const listed = (list: string, meaningAt: (place: number) => Meaning): [string, Meaning][] =>
    list.split(';').flatMap((alike, place) =>
      alike
        .split(',')
        .filter((word) => word.trim())
        .map((word): [string, Meaning] => [folded(word.trim()), meaningAt(place)]),
    );
  return [
    ...ROLES.flatMap((role) => listed(words[`word.${role}`], () => ({ is: role }))),
    ...listed(words['word.numbers'], (place) => ({ is: 'number', value: place + 2 })),
    ...[words['word.pictures'], words['word.letters']].flatMap((list) =>
      listed(list, (place) => ({ is: 'cards', cards: [{ rank: PICTURES[place] }] })),
    ),
    ...listed(words['word.plurals'], (place) => ({ is: 'plural', rank: RANKS[place] })),
    ...listed(words['word.suits'], (place) => ({ is: 'suit', suit: SUITS[place] })),
  ];
}

export const LEXICONS = new Map(LANGUAGES.map((language) => [language, new Map(entriesOf(language))]));

export const meaningIn = (language: Language, word: string): Meaning | undefined =>
  LEXICONS.get(language)?.get(folded(word));

/** The languages agree on every word but "v", which is English before it is a French jack. */
export const meaningOf = (word: string): Meaning | undefined =>
  LANGUAGES.map((language) => meaningIn(language, word)).find(Boolean);

/** The language in use, and any that the text shows by a word for "against" of its own. */
export const languagesOf = (words: string[], inUse: Language): Language[] => [
  inUse,
  ...LANGUAGES.filter((language) => words.some((word) => meaningIn(language, word)?.is === 'against')),
];
