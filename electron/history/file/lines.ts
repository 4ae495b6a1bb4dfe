import { say } from '@shared/messages/message';
import { badLine, PICK_INSTEAD } from './refusals';
import { byteChunks } from './source';

const LONGEST_LINE = 64 * 1024;

/** What a file seems to be, by how its first line starts. */
const LOOKALIKES = [
  [/^SQLite format 3/, 'database'],
  [/^PK[^\w\s]/, 'zip'],
  [/^\s*\[\s*(\{|\]|$)/, 'array'],
  [/^\s*\{\s*$/, 'spread'],
  [/^(\{\0|\0\{)/, 'utf16'],
  [/^[^{]*\0/, 'binary'],
  [/^(sep=.|("[^"]*"|[^{\s,;"]*)([,;\t]("[^"]*"|[^,;"\t]{0,20}))+)\s*$/, 'csv'],
  [/^\s*[^\s{]/, 'text'],
] as const;

function refuseLookalike(line: string, number: number): void {
  const what = LOOKALIKES.find(([start]) => start.test(line))?.[1];
  if (what) throw badLine(number, say(`lookalike.${what}`, PICK_INSTEAD));
}

/** A CRLF that was converted twice has two returns. */
const LINE_END = /\r{0,2}\n|\r/;

function* byteLines(chunks: Iterable<string>): Generator<string> {
  let rest = '';
  for (const chunk of chunks) {
    const text = rest + chunk;
    // Returns at the very end may be the start of a CRLF.
    const held = /\r*$/.exec(text.slice(-2))?.[0] ?? '';
    const lines = text.slice(0, text.length - held.length).split(LINE_END);
    const unfinished = lines.pop() as string;
    rest = unfinished + held;
    yield* lines;
    if (unfinished.length > LONGEST_LINE) break;
  }
  yield rest.split(LINE_END)[0];
}

/** Streams the lines that are not blank, numbered as an editor numbers them. */
export function* readLines(path: string, onProgress: (done: number) => void): Generator<[number, string]> {
  const utf8 = new TextDecoder('utf-8', { fatal: true });
  function decode(bytes: string): string | null {
    try {
      return utf8.decode(Buffer.from(bytes, 'latin1')).trim();
    } catch {
      return null;
    }
  }

  let number = 0;
  let first = true;
  for (const bytes of byteLines(byteChunks(path, onProgress))) {
    number++;
    const line = bytes && decode(bytes);
    if (first && line !== '') refuseLookalike((line ?? bytes).slice(0, 1000), number);
    if (bytes.length > LONGEST_LINE) throw badLine(number, say('line.tooLong'));
    if (line === null) throw badLine(number, say('line.notUtf8'));
    if (line === '') continue;
    first = false;
    yield [number, line];
  }
}
