import fs from 'node:fs';
import { join } from 'node:path';
import { importHistory } from '../../electron/history/file/import';
import { readRound } from '../../electron/store/history/round-rows';
import { scratchFolder } from '../support/folders';
import { someRounds } from '../support/history';

export const quietly = () => undefined;

export const POOL = someRounds(40, { gapMs: 600_000 })
  .map((round) => ({ ...round, starred: false, note: '' }))
  .toArray();

const lineOf = ({ id, playedAt, rules, bets, deck, actions, starred, note }) =>
  JSON.stringify({
    ...{ v: 2, id, playedAt: new Date(playedAt).toISOString(), rules, cards: deck, actions, starred, note },
    bets: bets.map((bet) => bet / 100),
  });

function fileOf(rounds, name = 'in.jsonl') {
  const path = join(scratchFolder(), name);
  fs.writeFileSync(path, rounds.map(lineOf).join('\n'));
  return path;
}

export const importing = (db, rounds, name) => importHistory(db, fileOf(rounds, name), quietly);

export const marksIn = (db) =>
  Object.fromEntries(
    db
      .prepare('SELECT seq FROM rounds')
      .pluck()
      .all()
      .map((seq) => readRound(db, seq))
      .map(({ id, starred, note }) => [id, { starred, note }]),
  );

export const filesUnder = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => fs.statSync(path).isFile());
