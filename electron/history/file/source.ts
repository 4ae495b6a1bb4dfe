import fs from 'node:fs';
import { refused } from '../../refusals/refused';
import { pause } from '../../threads/pause';
import { PICK_INSTEAD } from './refusals';

const LARGEST_FILE = 4 * 1024 ** 3;
const CHUNK = 64 * 1024;

/** How long a pipe may take to get its writer, and how long that writer may then be silent. */
const PIPE_WAITS_MS = { unopened: 2000, silent: 20_000, poll: 10 };

/** Fills the buffer unless the input ends first. A pipe is polled, so that `onWait` can cancel by throwing. */
function fill(file: number, buffer: Buffer, mayOpenLate: boolean, onWait: () => void): number {
  let length = 0;
  for (let waited = 0; length < buffer.length;) {
    const read = readIfReady(file, buffer.subarray(length));
    if (read) {
      [length, waited] = [length + read, 0];
      continue;
    }
    if (read === 0 && (length > 0 || !mayOpenLate)) break;
    if (waited >= PIPE_WAITS_MS[read === 0 ? 'unopened' : 'silent']) {
      throw refused('bad-file', 'import.pipe', PICK_INSTEAD);
    }
    onWait();
    pause(PIPE_WAITS_MS.poll);
    waited += PIPE_WAITS_MS.poll;
  }
  return length;
}

function readIfReady(file: number, buffer: Buffer): number | null {
  try {
    return fs.readSync(file, buffer);
  } catch (error) {
    if ((error as { code?: string }).code === 'EAGAIN') return null;
    throw error;
  }
}

/** The file as UTF-8 without a byte-order mark, one byte a character, so that lines are measured and cut in bytes. */
export function* byteChunks(path: string, onProgress: (done: number) => void): Generator<string> {
  // Opened in the usual way, a pipe blocks until it has a writer, past Cancel. Windows has no such flag.
  const file = fs.openSync(path, fs.constants.O_RDONLY | (fs.constants.O_NONBLOCK ?? 0));
  try {
    const stats = fs.fstatSync(file);
    if (stats.isDirectory()) throw refused('bad-file', 'import.folder', PICK_INSTEAD);
    const buffer = Buffer.alloc(CHUNK);
    let utf16: TextDecoder | null = null;
    for (let done = 0, length = CHUNK; length === CHUNK; done += length) {
      if (Math.max(stats.size, done) > LARGEST_FILE) throw refused('bad-file', 'import.tooLarge');
      const report = (): void => onProgress(done / Math.max(stats.size, done + CHUNK));
      report();
      length = fill(file, buffer, done === 0 && stats.isFIFO(), report);
      let bytes = buffer.subarray(0, length);
      if (done === 0) {
        const mark = bytes.toString('hex', 0, 3);
        if (mark === 'efbbbf') bytes = bytes.subarray(3);
        else if (/^(fffe|feff)/.test(mark))
          utf16 = new TextDecoder(mark.startsWith('ff') ? 'utf-16le' : 'utf-16be');
      }
      yield (utf16 ? Buffer.from(utf16.decode(bytes, { stream: true })) : bytes).toString('latin1');
    }
  } finally {
    fs.closeSync(file);
  }
}
