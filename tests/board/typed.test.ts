import { DECK, RANKS, totalOf } from '@shared/game/cards';
import { LANGUAGES } from '@shared/messages/languages';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inEnglish } from '../../electron/refusals/english';
import { readPosition, writePosition } from '../../renderer/analyse/notation';
import { LEXICONS, meaningOf } from '../../renderer/analyse/typed/lexicon';
import { READ, REFUSED } from './typed-positions';

const SEEDED = { seed: 19, numRuns: 3000 };

function outcomeOf(text, language) {
  const reading = readPosition(text, language);
  return reading.problem ? inEnglish(reading.problem) : writePosition(reading);
}

const spellings = Object.entries(READ).flatMap(([language, positions]) =>
  Object.entries(positions).flatMap(([meant, texts]) => texts.map((text) => [language, text, meant])),
);

test.each(spellings)('%s: %j is %s', (language, text, meant) =>
  expect(outcomeOf(text, language)).toBe(meant),
);

test.each(REFUSED)('%s: %j is refused: %s', (language, text, start) =>
  expect(outcomeOf(text, language).slice(0, start.length)).toBe(start),
);

test('no word but "v" means two things', () => {
  const clashes = [...LEXICONS.values()].flatMap((lexicon) =>
    [...lexicon].filter(([word, meaning]) => JSON.stringify(meaning) !== JSON.stringify(meaningOf(word))),
  );
  expect(clashes.map(([word]) => word)).toEqual(['v']);
});

// Written out apart from the catalogues, so that a word in the wrong place there is noticed.
const NAMES = {
  en: 'ace two three four five six seven eight nine ten jack queen king',
  de: 'Ass Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König',
  fr: 'as deux trois quatre cinq six sept huit neuf dix valet dame roi',
  es: 'as dos tres cuatro cinco seis siete ocho nueve diez jota reina rey',
  it: 'asso due tre quattro cinque sei sette otto nove dieci fante donna re',
};
const LETTERS = { en: 'JQK', de: 'BDK', fr: 'VDR', es: 'JQK', it: 'FDR' };
const AGAINST = { en: 'against', de: 'gegen', fr: 'contre', es: 'contra', it: 'contro' };
const LABELS = {
  en: ['Me', 'Dealer'],
  de: ['Ich', 'Bank'],
  fr: ['Moi', 'Banque'],
  es: ['Yo', 'Banca'],
  it: ['Io', 'Banco'],
};
const AND = { en: 'and', de: 'und', fr: 'et', es: 'y', it: 'e' };
const SIGNS = { c: '♣', d: '♦', h: '♥', s: '♠' };

/** A card's text, and the rank or the whole card that it names. */
function written([rank, suit], style, language) {
  const place = RANKS.indexOf(rank);
  const sign = rank === 'T' ? '10' : rank;
  return {
    sign: [sign, rank],
    letter: [LETTERS[language][place - 10] ?? rank, rank],
    name: [NAMES[language].split(' ')[place], rank],
    code: [sign + suit, rank + suit],
    symbol: [sign + SIGNS[suit], rank + suit],
    // As the ace counts.
    points: [rank === 'A' ? '11' : sign, rank],
  }[style];
}

const card = fc.constantFrom(...DECK);
const typedPosition = fc
  .record({
    language: fc.constantFrom(...LANGUAGES),
    hand: fc.array(card, { minLength: 2, maxLength: 4 }),
    up: card,
    seen: fc.array(card, { maxLength: 3 }),
    style: fc.constantFrom('sign', 'letter', 'name', 'code', 'symbol', 'points'),
    gap: fc.constantFrom(' ', ',', ', ', '-', '+', '/', ' & ', '\u00a0', ' \u200b', 'and'),
    form: fc.nat(4),
    wrap: fc.constantFrom(['', ''], ['"', '"'], ['(', ')'], ['« ', ' »'], ['\ufeff', '?']),
    casing: fc.constantFrom('toString', 'toLowerCase', 'toUpperCase'),
  })
  .map(({ language, hand, up, seen, style, gap, form, wrap, casing }) => {
    const parts = [hand, [up], seen].map((cards) => cards.map((each) => written(each, style, language)));
    const [own, theirs, others] = parts.map((cards) =>
      cards.map(([text]) => text).join(gap === 'and' ? ` ${AND[language]} ` : gap),
    );
    const [me, dealer] = LABELS[language];
    const sides = [
      `${own} v ${theirs}`,
      `${own} ${AGAINST[language]} ${theirs}`,
      `${own} — ${theirs}`,
      `${me}: ${own} ${dealer}: ${theirs}`,
      `${dealer}: ${theirs}, ${me}: ${own}`,
    ][form];
    const text = wrap.join(others ? `${sides} / ${others}` : sides)[casing]();
    return { language, text, named: parts.map((cards) => cards.map(([, named]) => named)) };
  });

test('whatever is accepted shows the cards that the text named, and no others', () => {
  let accepted = 0;
  fc.assert(
    fc.property(typedPosition, ({ language, text, named }) => {
      const { problem, hand, up, seen } = readPosition(text, language);
      if (problem) return;
      accepted++;
      const shown = [hand, [up], seen].map((cards, part) =>
        cards.map((each, at) => each.slice(0, named[part][at]?.length)),
      );
      expect(shown, text).toEqual(named);
    }),
    SEEDED,
  );
  expect(accepted).toBeGreaterThan(0.8 * SEEDED.numRuns);
});

test('a number that could be a total is that total or is refused, and is never cut into cards', () => {
  for (const total of Array.from({ length: 20 }, (_, more) => 11 + more).filter((each) => each !== 22)) {
    const alone = readPosition(`${total} v 9`, 'en');
    expect(alone.hand && totalOf(alone.hand).total).toBe(total <= 20 ? total : undefined);
    for (const rank of RANKS)
      for (const text of [`${total},${rank} v 9`, `${rank} ${total} v 9`, `8 8 v 9 / ${rank} ${total}`])
        expect(outcomeOf(text, 'en'), text).toMatch(new RegExp(`^“[^”]*${total}[^”]*”`));
  }
});

test('a word that is not known refuses the position, and is named whole', () => {
  const stray = fc.stringMatching(/^[a-z]{0,5}[xzé][a-z]{4,20}$/).filter((word) => !meaningOf(word));
  fc.assert(
    fc.property(typedPosition, stray, fc.nat(), ({ language, text }, word, place) => {
      const words = text.split(' ');
      const spoilt = words.toSpliced(place % (words.length + 1), 0, word).join(' ');
      expect(readPosition(spoilt, language).problem).toEqual({ id: 'typed.noCard', values: { text: word } });
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test('any jumble of known words and marks is read or refused, and never throws', () => {
  const words = [...LEXICONS.values()].flatMap((lexicon) => [...lexicon.keys()]);
  const piece = fc.oneof(
    fc.constantFrom(...words),
    fc.constantFrom(...'aAvV(),.:/=-♠’ 12358', '10', '16', '8s', 'As', 'of', 'and', 'soft', 'pair', 'an'),
    fc.constantFrom(' v ', ' 8 ', ' a '),
  );
  const jumble = fc.tuple(fc.array(piece, { maxLength: 9 }), fc.constantFrom('', ' '));
  fc.assert(
    fc.property(jumble, fc.constantFrom(...LANGUAGES), ([pieces, gap], language) => {
      const { problem, hand, up, seen } = readPosition(pieces.join(gap), language);
      if (!problem) expect(DECK).toEqual(expect.arrayContaining([hand[0], hand[1], ...hand, up, ...seen]));
    }),
    { ...SEEDED, numRuns: 5000 },
  );
});
