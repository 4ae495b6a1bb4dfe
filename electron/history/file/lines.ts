import { badLine, PICK_INSTEAD } from './refusals';
import { byteChunks } from './source';

const LONGEST_LINE = 64 * 1024;

/** What a file seems to be, by how its first line starts. */
const LOOKALIKES: [start: RegExp, what: string][] = [
  [/^SQLite format 3/, 'a database. If it is a backup, use Restore in Settings.'],
  [/^PK[^\w\s]/, 'a zip archive or a spreadsheet.'],
  [/^\s*\[\s*(\{|\]|$)/, 'a JSON array.'],
  [/^\s*\{\s*$/, 'JSON spread over several lines.'],
  [/^(\{\0|\0\{)/, 'UTF-16 without a byte-order mark. Save it as UTF-8.'],
  [/^[^{]*\0/, 'a binary file.'],
  [
    /^(sep=.|("[^"]*"|[^{\s,;"]*)([,;\t]("[^"]*"|[^\s,;"]*))+)\s*$/,
    'a CSV, which is for spreadsheets and cannot be imported.',
  ],
  [/^\s*[^\s{]/, 'a text log, or some other text.'],
];

function refuseLookalike(line: string, number: number): void {
  const what = LOOKALIKES.find(([start]) => start.test(line))?.[1];
  if (what) throw badLine(number, `this seems to be ${what} ${PICK_INSTEAD}`);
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
    if (bytes.length > LONGEST_LINE) throw badLine(number, 'it is over 64 KB long.');
    if (line === null) throw badLine(number, 'it is not UTF-8. Save the file as UTF-8, then try again.');
    if (line === '') continue;
    first = false;
    yield [number, line];
  }
}
