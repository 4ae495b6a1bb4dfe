import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { transferHistory } from '../../electron/history/file/transfer';
import { updatePreference } from '../../electron/store/state/preferences';
import { testFolder } from '../support/database';
import { CLEAN, history } from './files';

test('the command line exports only from a data folder that exists, and to a name that gives the format', async () => {
  const place = testFolder();
  const [target, missing] = [join(place, 'out.jsonl'), join(place, 'typo')];
  fs.writeFileSync(target, 'an earlier export');
  await expect(transferHistory({ name: 'export', file: target }, missing)).rejects.toThrow(/no saved data/);
  await expect(transferHistory({ name: 'export', file: join(place, 'out.txt') }, missing)).rejects.toThrow(
    /\.jsonl or \.csv/,
  );
  expect(fs.readdirSync(place)).toEqual(['out.jsonl']);
  expect(fs.readFileSync(target, 'utf8')).toBe('an earlier export');
});

test('the command line exports past a damaged round, and says so', async () => {
  const { db, folder, read } = await history();
  await read(CLEAN);
  db.exec("UPDATE rounds SET cards = 'Xx' WHERE seq = 3").close();
  expect(await transferHistory({ name: 'export', file: join(testFolder(), 'out.jsonl') }, folder)).toMatch(
    /^Exported 24 rounds.*1 round was set aside/,
  );
});

test('the command line imports past a damaged round, which the file then brings back', async () => {
  const { db, folder, read } = await history();
  await read(CLEAN);
  db.exec("UPDATE rounds SET cards = 'Xx' WHERE seq = 3").close();
  expect(await transferHistory({ name: 'import', file: join(folder, 'in.jsonl') }, folder)).toMatch(
    /^Imported 1 round.*skipped 24.*1 round was set aside/,
  );
});

test('the command line exports nothing from the stand-in for a database that is missing', async () => {
  const { db, folder } = await history();
  updatePreference(db, 'recovery', { pending: { setAsideIn: null, backup: null } });
  db.close();
  const file = join(testFolder(), 'out.jsonl');
  await expect(transferHistory({ name: 'export', file }, folder)).rejects.toThrow(/damaged/);
  expect(fs.existsSync(file)).toBe(false);
});
