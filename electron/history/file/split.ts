import split2 from 'split2';

export const LONGEST_LINE = 64 * 1024;

/** A CRLF that was converted twice has two returns, so the last two of a piece wait for what follows. */
const LINE_END = /\r{0,2}\n|\r(?!\r?$)/;

/**
 * The lines that each piece of text completes, together, since an await for every line is slow.
 * A line that passes the limit with no end in sight comes as null, and is the last.
 */
export async function* splitLines(pieces: AsyncIterable<string>): AsyncGenerator<(string | null)[]> {
  const lines: string[] = [];
  const splitter = split2(LINE_END, (line) => void lines.push(line), {
    maxLength: LONGEST_LINE + '\r\r'.length,
    decodeStrings: false,
  });
  // Its one error, a line too long, is taken from the write that met it.
  splitter.on('error', () => undefined);
  for await (const piece of pieces) {
    const tooLong = await new Promise((written) => splitter.write(piece, written));
    if (tooLong) return yield [...lines, null];
    yield lines.splice(0);
  }
  await new Promise((ended) => splitter.end(ended));
  yield lines;
}
