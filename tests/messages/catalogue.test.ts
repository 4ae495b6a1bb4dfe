import fs from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { english } from '@shared/messages/en';
import { LANGUAGES } from '@shared/messages/languages';
import { say } from '@shared/messages/message';
import { translator } from '@shared/messages/translator';
import { describe, expect, test } from 'vitest';
import { localeTag } from '../../electron/desktop/systems/locale';
import { wordingFor } from '../../electron/desktop/window/wording';

const root = join(import.meta.dirname, '..', '..');
const wording = (wishes) =>
  wordingFor({ flag: null, chosen: null, system: { languages: [], locale: 'en-US' }, ...wishes });

function* argumentsIn(elements) {
  for (const element of elements) {
    if (element.type !== TYPE.literal && element.type !== TYPE.pound) yield element;
    for (const option of Object.values(element.options ?? {})) yield* argumentsIn(option.value);
  }
}

const argumentsOf = (text) => [...argumentsIn(parse(text, { ignoreTag: true }))];
const namesIn = (text) => [...new Set(argumentsOf(text).map(({ value }) => value))].sort();
const casesOf = (text, name) =>
  argumentsOf(text).flatMap((each) =>
    each.type === TYPE.select && each.value === name ? Object.keys(each.options) : [],
  );

describe.each(LANGUAGES)('%s', async (language) => {
  const { messages } = await wording({ flag: language });

  test('has every message and no other', () => {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(english).sort());
  });

  test('has only well-formed messages, with the parameters of the English ones', () => {
    const plurals = new Intl.PluralRules(language);
    const forms = [...new Set([0, 1, 2, 5, 21].map((count) => plurals.select(count)))];
    for (const [id, text] of Object.entries(messages)) {
      expect(text, id).toMatch(/^\S(.*\S)?$/s);
      // To ICU a straight apostrophe is a quotation mark, which can swallow a parameter.
      expect(text, id).not.toContain("'");
      expect(namesIn(text), id).toEqual(namesIn(english[id]));
      for (const { type, value: name, options } of argumentsOf(text)) {
        const typesInEnglish = argumentsOf(english[id])
          .filter(({ value }) => value === name)
          .map((each) => each.type);
        if (type === TYPE.plural) {
          expect(
            typesInEnglish.some((each) => each === TYPE.plural || each === TYPE.number),
            id,
          ).toBe(true);
          expect(Object.keys(options), id).toEqual(expect.arrayContaining(forms));
        }
        if (type === TYPE.select)
          expect(casesOf(text, name), id).toEqual(expect.arrayContaining(casesOf(english[id], name)));
      }
    }
  });
});

test('no id is in two files of the catalogue', async () => {
  const parts = import.meta.glob(['../../shared/messages/en/*.ts', '!**/index.ts'], { eager: true });
  const ids = Object.values(parts).flatMap((module) => Object.keys(Object.values(module)[0]));
  expect(ids.sort()).toEqual(Object.keys(english).sort());
});

test('every message is used', () => {
  const source = ['electron', 'renderer', 'shared']
    .flatMap((folder) => fs.globSync(`${folder}/**/*.{ts,vue}`, { cwd: root }))
    .filter((path) => !/messages.\w\w[\\/]/.test(path))
    .map((path) => fs.readFileSync(join(root, path), 'utf8'))
    .join('\n');
  // As in `action.${action}`. What stands in for the braces must itself be a word of the source.
  const patterns = [...source.matchAll(/`(\w+\.[\w.-]*\$\{[^`]*)`/g)].map(
    ([, template]) =>
      new RegExp(
        `^${template
          .replace(/\$\{[^}]*\}/g, '@')
          .replaceAll('.', '\\.')
          .replaceAll('@', '([^.]+)')}$`,
      ),
  );
  const isKnown = (part) => new RegExp(`(?<![\\w-])${part}(?![\\w-])`).test(source);
  const isUsed = (id) =>
    source.includes(`'${id}'`) || patterns.some((pattern) => pattern.exec(id)?.slice(1).every(isKnown));
  expect(Object.keys(english).filter((id) => !isUsed(id))).toEqual([]);
});

test.each([
  [
    'the system’s first language that we have',
    { system: { languages: ['ja', 'de-AT', 'en'], locale: 'de-AT' } },
    'de',
  ],
  ['English on a system that speaks none of ours', { system: { languages: ['ja'], locale: 'ja' } }, 'en'],
  [
    'the player’s choice over the system’s',
    { chosen: 'en', system: { languages: ['de'], locale: 'de' } },
    'en',
  ],
  ['the flag over the player’s choice', { flag: 'de_DE.UTF-8', chosen: 'en' }, 'de'],
  ['English for an unknown flag', { flag: 'tlh', chosen: 'de' }, 'en'],
])('the app speaks %s', async (_, wishes, language) => {
  expect((await wording(wishes)).language).toBe(language);
});

test('plurals follow the language, and figures the place', async () => {
  const rounds = async (count, chosen, locale) =>
    translator(await wording({ chosen, system: { languages: [], locale: localeTag(locale) } }))(
      say('count.rounds', { count }),
    );
  expect(await rounds(1, 'de', 'en-US')).toBe('1 Runde');
  expect(await rounds(1200, 'de', 'en-US')).toBe('1.200 Runden');
  expect(await rounds(1200, 'de', 'de-CH')).toMatch(/^1['’]200 Runden$/);
  expect(await rounds(1200, 'en', 'de-DE@euro')).toBe('1.200 rounds');
  expect(await rounds(0, 'en', 'fr-FR')).toBe('0 rounds');
});

test('the pseudo-language is at least 40% longer, and keeps every parameter', async () => {
  const { messages } = await wording({ flag: 'en-XA' });
  for (const [id, text] of Object.entries(english)) {
    expect(namesIn(messages[id]), id).toEqual(namesIn(text));
    if (/^[a-z ]+[a-z]$/i.test(text))
      expect(messages[id].length, id).toBeGreaterThanOrEqual(1.4 * text.length - 1e-9);
  }
});
