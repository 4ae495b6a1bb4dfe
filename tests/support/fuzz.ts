import fs from 'node:fs';
import { readRounds } from '../../electron/history/file/read';
import { caseLines } from './cases';
import { pick } from './random';

const ODD_VALUES = [null, true, -1, 0.5, 1e308, '', ' ', '1', 'NaN', '\ud800', [], {}, [[]], { length: 3 }];

/** Runs that make a careless pattern or recursion take quadratic time, or overflow the stack. */
export const RUNS = [
  '\r',
  '\n',
  '\r\r\n',
  ' ',
  '\t',
  ',',
  ';',
  '"',
  '[',
  '{',
  'T',
  '+00',
  '1',
  '\0',
  'a,',
  '\\',
];

function changeValue(random, value) {
  if (typeof value !== 'object' || value === null || random(6) === 0) {
    return random(3)
      ? pick(random, ODD_VALUES)
      : `${JSON.stringify(value)}${pick(random, RUNS).repeat(random(3000))}`;
  }
  const key = pick(random, [...Object.keys(value), 'extra']);
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = random(8) ? changeValue(random, value[key]) : undefined;
  return copy;
}

const splice = (bytes, at, removed, added) =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + removed)]);

const CHANGES = [
  (random, bytes) => splice(bytes, random(bytes.length), 1, [random(256)]),
  (random, bytes) => splice(bytes, random(bytes.length), random(40), ''),
  (random, bytes) => splice(bytes, random(bytes.length), 0, pick(random, RUNS).repeat(2 ** random(18))),
  (random, bytes) => bytes.subarray(0, random(bytes.length)),
  (random, bytes) => Buffer.from(`\uFEFF${bytes}`, 'utf16le').subarray(random(2)),
  (random, bytes) => {
    const depth = 2 ** random(15);
    const field = pick(random, ['"v":', '"id":', '"bets":', '"dealer":']);
    return Buffer.from(
      String(bytes).replace(field, `${field}${'['.repeat(depth)}${']'.repeat(depth)},"was":`),
    );
  },
];

/** History files that are a little wrong, or very. */
export function* spoiltFiles(random, count) {
  const lines = [
    ...caseLines('rounds.jsonl'),
    ...caseLines('shoe-rounds.jsonl').slice(0, 26),
    ...caseLines('refused.jsonl').slice(0, 10),
  ];
  for (let made = 0; made < count; made++) {
    const rounds = Array.from({ length: 1 + random(3) }, () => pick(random, lines));
    const byValue = random(2) === 0;
    if (byValue) rounds[0] = JSON.stringify(changeValue(random, JSON.parse(rounds[0])));
    let bytes = Buffer.from(rounds.join('\n'));
    for (let left = random(2) + Number(!byValue); left > 0; left--)
      bytes = pick(random, CHANGES)(random, bytes);
    yield bytes;
  }
}

/** Reads as an import does, short of storing. Gives the number of rounds, or the refusal's message. */
export async function readOrRefuse(path, bytes) {
  fs.writeFileSync(path, bytes);
  try {
    let rounds = 0;
    for await (const batch of readRounds(path, () => undefined)) rounds += batch.length;
    return rounds;
  } catch (error) {
    if (error.refusal?.code !== 'bad-file') throw error;
    return error.message;
  }
}

export const NAMES_ITS_CAUSE = /^Nothing was imported, because of line \d+: \S.{8,1200}$/s;
