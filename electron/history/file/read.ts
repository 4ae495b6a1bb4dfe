import { say } from '@shared/messages/message';
import { refuse, type Result } from '@shared/ipc/result';
import { lookalike } from './lookalike';
import { type ParsedRound, parseRound } from './parse';
import { badLine } from './refusals';
import { LONGEST_LINE, splitLines } from './split';
import { readText } from './text';

export interface NumberedRound {
  /** As an editor numbers it. */
  line: number;
  round: ParsedRound;
}

/** Windows' `copy` ends the files that it joins with a Ctrl+Z. */
const BLANK = /^\s*\cZ?$/;

/** Enough of a file to tell what kind it is. */
const OPENING_LENGTH = 1000;

/** Streams a history file in batches, up to its first bad line, for which it throws. `onProgress` cancels by throwing. */
export async function* readRounds(
  path: string,
  onProgress: (done: number) => void,
): AsyncIterable<NumberedRound[]> {
  let opening = '';
  let utf8 = true;
  async function* pieces(): AsyncGenerator<string> {
    for await (const piece of readText(path, onProgress, () => (utf8 = false))) {
      if (opening.length < OPENING_LENGTH) opening = (opening + piece).trimStart().slice(0, OPENING_LENGTH);
      yield piece;
    }
  }

  let line = 0;
  for await (const lines of splitLines(pieces())) {
    const batch: NumberedRound[] = [];
    for (const text of lines) {
      line++;
      if (text !== null && BLANK.test(text)) continue;
      const parsed = parseLine(text, utf8);
      if (!parsed.ok) {
        // The caller may find fault with an earlier line.
        yield batch;
        throw badLine(line, lookalike(opening) ?? parsed.why);
      }
      batch.push({ line, round: parsed.value });
    }
    yield batch;
  }
}

function parseLine(text: string | null, utf8: boolean): Result<ParsedRound> {
  if (text === null || Buffer.byteLength(text) > LONGEST_LINE) return refuse('bad-file', say('line.tooLong'));
  // The decoder leaves this in place of bytes that are not text. In sound UTF-8, it is the player's own.
  if (!utf8 && text.includes('\uFFFD')) return refuse('bad-file', say('line.notUtf8'));
  return parseRound(text);
}
