import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseFlags } from '../../electron/desktop/systems/flags';
import { transferHistory } from '../../electron/history/file/transfer';
import { hasPin, setPin } from '../../electron/kiosk/pin';
import { backUp, backupPath, databasePath, holdingsOf } from '../../electron/store/backup/backups';
import { setAside } from '../../electron/store/folder/data-folder';
import { Household } from '../../electron/store/household/household';
import { readPreference, updatePreference } from '../../electron/store/state/preferences';
import { scribble } from '../store/played-folder';
import { casePath } from '../support/cases';
import { testFolder } from '../support/database';
import { filesHolding, filesIn, launched, settleIn, withPlayer } from '../support/household';

const namesIn = (household) => household.named().map(({ name }) => name);
const holdings = (household, name) => withPlayer(household, name, holdingsOf);

describe('a name', () => {
  test.each([
    ['  Zoë  Ann\n', 'Zoë Ann'],
    ['../../x', '../../x'],
    ['CON', 'CON'],
    ['李 سارة', '李 سارة'],
    ['👨‍👩‍👧'.repeat(40), '👨‍👩‍👧'.repeat(40)],
  ])('%j is kept, and is in no path', async (typed, kept) => {
    const folder = testFolder();
    const { id } = (await launched(folder)).add(typed);
    expect(namesIn(new Household(folder))).toEqual(['Player 1', kept]);
    expect(filesIn(join(folder, 'players'))).toEqual([join(id, 'blackjack.sqlite')]);
  });

  test('that is empty, overlong or taken is refused as that, and adds nobody', async () => {
    const household = await launched(testFolder());
    for (const name of ['Zoë', 'Strauß', 'ΟΔΥΣΣΕΑΣ', 'İpek']) household.add(name);
    for (const [names, why] of [
      [['', ' \t', '\u200b\u3164'], /empty/],
      [['x'.repeat(41), `e${'\u0301'.repeat(5000)}`], /too long.*40/],
      [[' ZOË ', 'Zoe\u0308', 'STRAUSS', 'οδυσσεας', 'ipek', 'player 1'], /already taken/],
    ])
      for (const name of names) expect(() => household.add(name), name).toThrow(why);
    household.add('Zoe');
    household.rename(household.idOf('zoë'), 'ZOË');
    expect(() => household.rename(household.idOf('Zoe'), 'zoë')).toThrow(/taken/);
    expect(namesIn(household)).toEqual(['Player 1', 'ZOË', 'Strauß', 'ΟΔΥΣΣΕΑΣ', 'İpek', 'Zoe']);
  });
});

test('a household has from one to twelve players, and a new one has 1,000 credits', async () => {
  const household = await launched(testFolder());
  expect(() => household.remove(household.last)).toThrow(/last player/);
  for (let number = 2; number <= 12; number++) household.add(`Child ${number}`);
  expect(() => household.add('One more')).toThrow(/12 players/);
  expect(await holdings(household, 'Child 12')).toEqual({ bankroll: 100_000, rounds: 0 });
  expect(new Household(household.folder).last).toBe(household.idOf('Child 12'));
});

test.each(['Annabel', 'Benedict'])('removing %s leaves nothing of theirs, and all else', async (name) => {
  const household = await settleIn(testFolder(), ['Annabel', 'Benedict']);
  const { folder } = household;
  const [id, other] = [household.idOf(name), namesIn(household).find((each) => each !== name)];
  const before = await holdings(household, other);
  await withPlayer(household, name, (db) =>
    updatePreference(db, 'settings', {
      customTables: [{ name: 'Secret', rules: household.computer.read('kiosk').rules }],
    }),
  );
  await backUp(household.folderOf(id), 'daily');
  setAside(household.folderOf(id));
  setPin(household.computer, '2468');
  fs.mkdirSync(backupPath(folder), { recursive: true });
  fs.writeFileSync(backupPath(folder, 'guests-2026-01-01.jsonl'), '');
  expect(filesHolding(folder, 'Secret')).toHaveLength(3);

  household.remove(id);
  expect([name, 'Secret'].flatMap((text) => filesHolding(folder, text))).toEqual([]);
  const again = await launched(folder);
  expect([namesIn(again), await holdings(again, other), hasPin(again.computer)]).toEqual([
    [other],
    before,
    true,
  ]);
  expect(filesIn(folder).filter((each) => each.includes('sqlite'))).toHaveLength(1);
  expect(fs.existsSync(backupPath(folder, 'guests-2026-01-01.jsonl'))).toBe(true);
});

describe('the list of players', () => {
  const SPOILS = {
    lost: (path) => fs.rmSync(path),
    'cut short': (path) => fs.truncateSync(path, 50),
    'holding a path': (path) =>
      fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replace(/"id":"[^"]*"/, '"id":"../.."')),
  };

  test.each(Object.keys(SPOILS))('when %s, comes back from its spare with the PIN', async (how) => {
    const { folder, computer } = await settleIn(testFolder(), ['Ann', 'Ben']);
    setPin(computer, '2468');
    for (const file of ['computer.json', 'kiosk.json']) {
      SPOILS[how](join(folder, file));
      const again = await launched(folder);
      expect([namesIn(again), hasPin(again.computer)]).toEqual([['Ann', 'Ben'], true]);
    }
  });

  test('is stored with the PIN, which comes back from the spare if it is damaged', async () => {
    const { folder, computer } = await settleIn(testFolder(), ['Ann']);
    setPin(computer, '2468');
    const path = join(folder, 'computer.json');
    const sound = fs.readFileSync(path, 'utf8');
    fs.writeFileSync(path, sound.replace('"salt"', '"ralt"'));
    expect(fs.readFileSync(path, 'utf8')).not.toBe(sound);
    expect((await launched(folder)).computer.read('pin')).toEqual(computer.read('pin'));
    expect(fs.readFileSync(path, 'utf8')).toBe(sound);
  });

  test.each(Object.keys(SPOILS))('when %s with its spare, costs only the names', async (how) => {
    const { folder } = await settleIn(testFolder(), ['Ann', 'Ben']);
    for (const file of ['computer.json', 'kiosk.json']) SPOILS[how](join(folder, file));
    const again = await launched(folder);
    expect(namesIn(again)).toEqual(['Player 1', 'Player 2']);
    expect((await holdings(again, 'Player 2')).rounds).toBe(2);
  });
});

test.each([
  ['Ann', 'Ben', (path) => scribble(path, 0, 100)],
  ['Ben', 'Ann', (path) => fs.rmSync(path)],
])('damage to %s’s data is for them to answer, and %s plays on', async (hurt, other, spoil) => {
  const household = await settleIn(testFolder(), ['Ann', 'Ben']);
  spoil(databasePath(household.folderOf(household.idOf(hurt))));
  const pending = (name) => withPlayer(household, name, (db) => readPreference(db, 'recovery').pending);
  expect(await pending(hurt)).toMatchObject({ backup: null });
  expect(await pending(other)).toBeNull();
});

describe('--player', () => {
  test('needs a name, once', () => {
    expect(parseFlags(['--player=Zoë Ann'])).toMatchObject({ player: 'Zoë Ann' });
    expect(parseFlags(['--import=a', '--player=Ben']).command).toMatchObject({
      name: 'import',
      player: 'Ben',
    });
    for (const args of [['--player'], ['--player='], ['--player=a', '--player=b']])
      expect(parseFlags(args).command.name).toBe('complain');
  });

  test('picks whose history, which is otherwise the first player’s and not the last’s', async () => {
    const household = await settleIn(testFolder(), ['Ann', 'Ben']);
    const transfer = (order) => transferHistory(order, household.folder);
    await holdings(household, 'Ben');
    await transfer({ name: 'import', file: casePath('rounds.jsonl'), player: ' BEN' });
    expect(await transfer({ name: 'export', file: join(testFolder(), 'a.csv') })).toMatch(
      /Exported 1 round /,
    );
    expect(new Household(household.folder).last).toBe(household.idOf('Ben'));
    expect((await holdings(household, 'Ben')).rounds).toBe(252);
    await expect(
      transfer({ name: 'export', file: join(household.folder, 'a.csv'), player: 'Ben' }),
    ).rejects.toThrow(/data folder/);
    await expect(transfer({ name: 'import', file: casePath('rounds.jsonl'), player: 'Cy' })).rejects.toThrow(
      /Cy.*"Ann", "Ben"/,
    );
  });
});
