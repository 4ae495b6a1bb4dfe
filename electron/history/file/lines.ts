import fs from 'node:fs';
import { Refused } from '../../store/errors';

const LONGEST_LINE = 64 * 1024;
const LARGEST_FILE = 4 * 1024 ** 3;
const CHUNK = 64 * 1024;

export const badLine = (number: number, cause: string): Refused =>
  new Refused('bad-file', `Nothing was imported, because of line ${number}: ${cause}`);

const badFile = (cause: string): Refused => new Refused('bad-file', `Nothing was imported. ${cause}`);

const PICK_INSTEAD =
  'Pick a history file instead: a .jsonl file, as Export writes it, with one round on each line.';

/** What a file seems to be, by how its first line starts. */
const LOOKALIKES: [start: RegExp, what: string][] = [
  [/^SQLite format 3/, 'a database. If it is a backup, use Restore in Settings; otherwise'],
  [/^PK[^\w\s]/, 'a zip archive or a spreadsheet.'],
  [/^\s*\[/, 'a JSON array.'],
  [/^\s*\{\s*$/, 'JSON spread over several lines.'],
  [/^(\{\0|\0\{)/, 'UTF-16 without a byte-order mark. Save it as UTF-8, or'],
  [/^[^{]+[,;\t][^{]+$/, 'a CSV, which is for spreadsheets and cannot be imported.'],
];

function refuseLookalike(line: string, number: number): void {
  const what = LOOKALIKES.find(([start]) => start.test(line))?.[1];
  if (!what) return;
  const advice = what.endsWith('.') ? PICK_INSTEAD : PICK_INSTEAD.replace('Pick', 'pick');
  throw badLine(number, `this seems to be ${what} ${advice}`);
}

/** The file as UTF-8 without a byte-order mark, one byte a character, so that lines are measured and cut in bytes. */
function* byteChunks(path: string, onProgress: (done: number) => void): Generator<string> {
  const file = fs.openSync(path, 'r');
  try {
    const stats = fs.fstatSync(file);
    if (stats.isDirectory()) throw badFile(`That is a folder. ${PICK_INSTEAD}`);
    if (stats.size > LARGEST_FILE) throw badFile('The file is over 4 GB.');
    const buffer = Buffer.alloc(CHUNK);
    let utf16: TextDecoder | null = null;
    for (let done = 0, length; (length = fs.readSync(file, buffer)) > 0; done += length) {
      let bytes = buffer.subarray(0, length);
      if (done === 0) {
        const mark = bytes.toString('hex', 0, 3);
        if (mark === 'efbbbf') bytes = bytes.subarray(3);
        else if (/^(fffe|feff)/.test(mark))
          utf16 = new TextDecoder(mark.startsWith('ff') ? 'utf-16le' : 'utf-16be');
      }
      onProgress(done / Math.max(stats.size, done + length));
      yield (utf16 ? Buffer.from(utf16.decode(bytes, { stream: true })) : bytes).toString('latin1');
    }
  } finally {
    fs.closeSync(file);
  }
}

function* byteLines(chunks: Iterable<string>): Generator<string> {
  let rest = '';
  for (const chunk of chunks) {
    // A return at the very end may be half of a CRLF.
    const lines = (rest + chunk).split(/\r*\n|\r(?=[^\r\n])/);
    rest = lines.pop() as string;
    yield* lines;
    if (rest.length > LONGEST_LINE + 1) break;
  }
  yield rest;
}

/** Streams the lines that are not blank, numbered as an editor numbers them. */
export function* readLines(path: string, onProgress: (done: number) => void): Generator<[number, string]> {
  const utf8 = new TextDecoder('utf-8', { fatal: true });
  let number = 0;
  let first = true;
  for (const bytes of byteLines(byteChunks(path, onProgress))) {
    number++;
    if (first) refuseLookalike(bytes.slice(0, 1000), number);
    if (bytes.length > LONGEST_LINE) throw badLine(number, 'it is over 64 KB long.');
    let line: string;
    try {
      line = utf8.decode(Buffer.from(bytes, 'latin1')).trim();
    } catch {
      throw badLine(number, 'it is not UTF-8. Save the file as UTF-8, then try again.');
    }
    if (line === '') continue;
    first = false;
    yield [number, line];
  }
}
