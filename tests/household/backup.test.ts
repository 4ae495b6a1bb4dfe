import fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { hasPin, PinGuard, setPin } from '../../electron/kiosk/pin';
import { databasePath, holdingsOf, listBackups } from '../../electron/store/backup/backups';
import { readPreference } from '../../electron/store/state/preferences';
import { A_WIN, scribble } from '../store/played-folder';
import { testFolder } from '../support/database';
import { playStacked } from '../support/folders';
import {
  backUpAll,
  filesHolding,
  filesIn,
  launched,
  restoreAll,
  settleIn,
  withPlayer,
} from '../support/household';

const fixture = (name) => join(import.meta.dirname, '..', 'fixtures', name);

/** Each player's name, with how many rounds they have. */
async function roundsIn(household) {
  const all = [];
  for (const { name } of household.named())
    all.push([name, (await withPlayer(household, name, holdingsOf)).rounds]);
  return all;
}

async function backedUp() {
  const [household, file] = [
    await settleIn(testFolder(), ['Ann', 'Benedict']),
    join(testFolder(), 'all.sqlite'),
  ];
  setPin(household.computer, '2468');
  household.computer.update({ kiosk: { venue: 'Home', screen: 7, atLogin: 'play' } });
  await withPlayer(household, 'Benedict', () => undefined);
  expect(await backUpAll(household, file)).toEqual([]);
  return { household, file };
}

test('one file takes the household and the kiosk’s settings to another computer, but not its PIN or screen', async () => {
  const { file } = await backedUp();
  expect(filesIn(join(file, '..'))).toEqual(['all.sqlite']);
  const there = await launched(testFolder());
  await restoreAll(there, file);
  expect(await roundsIn(there)).toEqual([
    ['Ann', 1],
    ['Benedict', 2],
  ]);
  expect(there.computer.read('kiosk')).toMatchObject({ venue: 'Home', screen: null, atLogin: null });
  expect(hasPin(there.computer)).toBe(false);
  // The file was Benedict’s database, with Ann inside it.
  there.remove(there.idOf('Ann'));
  expect(filesHolding(there.folder, 'Ann')).toEqual([]);
});

test('a restore finds the renamed, brings back the removed, and leaves newcomers alone', async () => {
  const { household, file } = await backedUp();
  await withPlayer(household, 'Ann', (db) => playStacked(db, A_WIN));
  household.rename(household.idOf('Ann'), 'Anna');
  household.remove(household.idOf('Benedict'));
  household.add('Cy');
  await restoreAll(household, file);
  expect(await roundsIn(household)).toEqual([
    ['Anna', 1],
    ['Cy', 0],
    ['Benedict', 2],
  ]);
  expect(listBackups(household.folder)).toMatchObject([{ reason: 'before-restore', holds: { rounds: 2 } }]);
});

test('in another household it replaces only namesakes, and never makes it larger than twelve', async () => {
  const { file } = await backedUp();
  const there = await settleIn(testFolder(), ['Dora', 'Eve', 'ann']);
  for (let number = 4; number <= 12; number++) there.add(`Child ${number}`);
  await expect(restoreAll(there, file)).rejects.toThrow(/13 players/);
  for (const { id } of there.players.slice(3)) there.remove(id);
  await restoreAll(there, file);
  expect(await roundsIn(there)).toEqual([
    ['Dora', 1],
    ['Eve', 2],
    ['ann', 1],
    ['Benedict', 2],
  ]);
});

test('a player whose data cannot be read is left out, and the others are saved', async () => {
  const household = await settleIn(testFolder(), ['Ann', 'Ben', 'Cy', 'Dora']);
  const [file, hurt] = [join(testFolder(), 'all.sqlite'), ['Ben', 'Cy'].map((name) => household.idOf(name))];
  scribble(databasePath(household.folderOf(hurt[0])), 0, 100);
  new Sqlite(databasePath(household.folderOf(hurt[1]))).exec('PRAGMA user_version = 99').close();
  expect(await backUpAll(household, file)).toEqual(hurt);
  const there = await launched(testFolder());
  await restoreAll(there, file);
  expect(await roundsIn(there)).toEqual([
    ['Ann', 1],
    ['Dora', 4],
  ]);
});

test.each([
  ['a player cut short', 'UPDATE household_pieces SET bytes = substr(bytes, 1, 9000)'],
  ['a player missing', 'DELETE FROM household_pieces'],
  ['a path for an id', "UPDATE household SET id = '../..' WHERE NOT host"],
])('a file with %s is refused by its name, and changes nothing', async (_, spoil) => {
  const { file } = await backedUp();
  new Sqlite(file).exec(spoil).close();
  const there = await launched(testFolder());
  const before = filesIn(there.folder);
  await expect(restoreAll(there, file)).rejects.toThrow(/all\.sqlite/);
  expect([filesIn(there.folder), await roundsIn(there)]).toEqual([before, [['Player 1', 0]]]);
});

test.each([
  [1, 'The Old Crown'],
  [2, 'Café Ørsted'],
])('a backup by release %i goes to the player at the table, and to the kiosk', async (release, venue) => {
  const [household, file] = [await settleIn(testFolder(), ['Ann', 'Ben']), join(testFolder(), 'old.sqlite')];
  fs.copyFileSync(fixture(`database-v${release}.sqlite`), file);
  await withPlayer(household, 'Ben', () => undefined);
  await restoreAll(household, file);
  const rounds = new Sqlite(file).prepare('SELECT count(*) FROM rounds');
  expect(await roundsIn(household)).toEqual([
    ['Ann', 1],
    ['Ben', rounds.pluck().get()],
  ]);
  rounds.database.close();
  expect(household.computer.read('kiosk')).toMatchObject({ venue, screen: null, atLogin: null });
  expect(hasPin(household.computer)).toBe(false);
});

// These fixtures are of the first release with players. Never rewrite them.
test('a released backup of a household restores whole', async () => {
  const household = await launched(testFolder());
  await restoreAll(household, fixture('household-v1.sqlite'));
  expect(await roundsIn(household)).toEqual([
    ['Zoë', 1],
    ['小明 🎲', 2],
  ]);
  expect(await withPlayer(household, '小明 🎲', (db) => readPreference(db, 'settings').language)).toBe('fr');
  expect(household.computer.read('kiosk').venue).toBe('Chez nous');
});

test('a released computer.json opens whole', async () => {
  const folder = testFolder();
  fs.copyFileSync(fixture('computer-v1.json'), join(folder, 'computer.json'));
  const household = await launched(folder);
  const { computer, players } = household;
  expect(players.map(({ name }) => name)).toEqual(['Zoë', '小明 🎲']);
  expect(household.last).toBe(players[1].id);
  expect(players.map(({ id }) => household.folderOf(id))).toEqual([
    folder,
    join(folder, 'players', players[1].id),
  ]);
  expect(computer.read('kiosk')).toMatchObject({ venue: 'Chez nous', screen: 7, atLogin: 'play' });
  expect(computer.read('window')).toMatchObject({ maximized: true, zoom: 1.25 });
  expect(new PinGuard(computer).whyNot('2468')).toBeNull();
});
