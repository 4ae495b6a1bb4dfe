import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import type { Catalogue } from './message';

const LONGER_BY = 0.4;

const ACCENTED: Record<string, string> = { a: 'á', e: 'é', i: 'í', o: 'ö', u: 'ü' };

/** Each word grows by its own letters, so that it is as wide and breaks as badly as a real one. */
function padText(text: string): string {
  let owed = 0;
  return text.replace(/(\p{L}+)(\P{L}*)/gu, (whole, word: string, after: string) => {
    owed += whole.length * LONGER_BY;
    const extra = Math.ceil(owed);
    owed -= extra;
    const longer = word.padEnd(word.length + extra, word.toLowerCase());
    return longer.replace(/[aeiou]/g, (vowel) => ACCENTED[vowel]) + after;
  });
}

function pad(elements: MessageFormatElement[]): MessageFormatElement[] {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = padText(element.value);
    if ('options' in element) for (const option of Object.values(element.options)) pad(option.value);
  }
  return elements;
}

/** A language 40% longer than this one. It shows what would be cut off, and text that is in no catalogue. */
export const padded = (catalogue: Catalogue): Catalogue =>
  Object.fromEntries(
    Object.entries(catalogue).map(([id, text]) => [id, printAST(pad(parse(text, { ignoreTag: true })))]),
  ) as Catalogue;
