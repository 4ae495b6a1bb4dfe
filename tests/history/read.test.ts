import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readRounds } from '../../electron/history/file/read';
import { caseLines } from '../support/cases';
import { testFolder } from '../support/database';

const [ROUND] = caseLines('rounds.jsonl');
const PIECE = 64 * 1024;

/** The numbers of the lines read, then the refusal if there is one. */
async function read(contents) {
  const path = join(testFolder(), 'in.jsonl');
  fs.writeFileSync(path, contents);
  const seen = [];
  try {
    for await (const batch of readRounds(path, () => undefined)) seen.push(...batch.map(({ line }) => line));
  } catch (error) {
    seen.push(error.message);
  }
  return seen;
}

test.each(['\n', '\r\n', '\r\r\n', '\r'])(
  '%j ends one line, wherever a piece of the file ends',
  async (end) => {
    for (let short = 0; short <= 4; short++) {
      expect(await read([ROUND.padEnd(PIECE - short), ROUND, '', ROUND].join(end))).toEqual([1, 2, 4]);
    }
  },
);

test('the rounds before a bad line come first', async () => {
  expect(await read(`${ROUND}\n\n{}\n${'x'.repeat(200_000)}`)).toEqual([
    1,
    expect.stringMatching(/line 3: v is/),
  ]);
});

test('a line is measured in bytes, and refused whether or not it ends', async () => {
  for (const long of [`${ROUND.padEnd(PIECE + 1)}\n`, `${'é'.repeat(40_000)}\n`, 'x'.repeat(5_000_000)]) {
    expect(await read(`${ROUND}\n${long}`)).toEqual([1, expect.stringMatching(/line 2: .*over 64 KB/)]);
  }
});

test('a file of another kind is named even when its first line is too long', async () => {
  expect(await read(`\n[${Array(2000).fill(ROUND)}]`)).toEqual([
    expect.stringMatching(/line 2: .*JSON array/),
  ]);
});

test.each(['', '\n', '\uFEFF'])('%j holds no rounds', async (contents) => {
  expect(await read(contents)).toEqual([]);
});

test.each([
  ['{"v":1,}', /no value follows the comma in column 7/],
  ['{"v":1}, ', /no value follows the comma in column 8/],
  ['  {"note":"a,]\\",}","bets":[1,2, ]}', /no value follows the comma in column 32/],
  ['{"v":1}{"v":1}', /second round starts in column 8/],
  ["{'v':1}", /column 2 needs a straight double quote/],
  ['{"v":1,"note":“easy”}', /column 15 needs a straight double quote/],
  ['{"v":1,"starred":True}', /from column 18 on, at “True}”/],
  ['{"v":1 "id":"a",}', /from column 8 on/],
  ['{"note":"say "hi", it’s"}', /from column 15 on/],
  ['{"v":1} // mine', /from column 9 on/],
  ['# from Ann', /from column 1 on/],
  ['{"v":1,"id":"a', /breaks off/],
  ['{"v":1,"rules":{"decks":1}', /breaks off/],
])('%s is refused with where and why', async (line, cause) => {
  expect(await read(`${ROUND}\n${line}`)).toEqual([1, expect.stringMatching(cause)]);
});
