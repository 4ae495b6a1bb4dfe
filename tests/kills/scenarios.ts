// What is killed at every write. To add one, say how its folder is prepared and what the victim then does there.
import fs from 'node:fs';
import { join } from 'node:path';
import { importHistory } from '../../electron/history/file/import';
import { setPin } from '../../electron/kiosk/pin';
import { closing } from '../../electron/store/base/connection';
import { Household } from '../../electron/store/household/household';
import { computerOf, backUpAll, launched, restoreAll, settleIn, withPlayer } from '../support/household';
import { backUp, backupNames, backupPath, databasePath } from '../../electron/store/backup/backups';
import { playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';

const A_WIN = { cards: 'Ts Td 9h 8c', actions: ['stand'] };
const LONG_AGO = Date.UTC(2026, 0, 1);

/** The scripts run from the project's root, wherever their bundles are. */
const fixture = (name) => join('tests', 'fixtures', name);

async function withData(folder, work = () => undefined) {
  const household = new Household(folder);
  household.tidy();
  await closing(await household.open(household.last), async (db) => work(db));
}

const launch = (folder) => withData(folder);

const playAroundBackup = (folder) =>
  withData(folder, async (db) => {
    storeRounds(
      db,
      someRounds(20).map((round) => ({ ...round, id: `earlier-${round.id}` })),
    );
    playStacked(db, A_WIN);
    await backUp(folder, 'daily', LONG_AGO);
    playStacked(db, A_WIN);
    setPin(computerOf(db), '2468');
  });

const migrationFrom = (version) => ({
  prepare: (folder) => fs.copyFileSync(fixture(`database-v${version}.sqlite`), databasePath(folder)),
  act: launch,
  states: 1,
});

/** Ann is the first player and Ben the last, and each has a backup. */
async function twoPlayers(folder) {
  const household = await settleIn(folder, ['Ann', 'Ben']);
  for (const { id } of household.players) await backUp(household.folderOf(id), 'daily', LONG_AGO);
  setPin(household.computer, '2468');
  await withPlayer(household, 'Ben', () => undefined);
  return household;
}

const inHousehold = (act) => ({
  prepare: twoPlayers,
  act: async (folder) => act(await launched(folder)),
  states: 2,
});

/** `states` is how many a start may find: what was there before and what the act makes of it, or just one if those are alike. */
export const SCENARIOS = {
  'first launch': { prepare: () => undefined, act: launch, states: 1 },
  'migration from version 1': migrationFrom(1),
  'migration from version 2': migrationFrom(2),
  import: {
    prepare: playAroundBackup,
    act: (folder) =>
      withData(folder, (db) => importHistory(db, fixture('history-v1.jsonl'), () => undefined)),
    states: 2,
  },
  restore: {
    prepare: playAroundBackup,
    async act(folder) {
      const backup = backupPath(folder, backupNames(folder)[0].name);
      await restoreAll(await launched(folder), backup);
      await launch(folder);
    },
    states: 2,
  },
  'adding a player': inHousehold((household) => household.add('Cy')),
  'switching players': inHousehold((household) => withPlayer(household, 'Ann', () => undefined)),
  'removing the first player': inHousehold((household) => household.remove(household.idOf('Ann'))),
  'removing another player': inHousehold((household) => household.remove(household.idOf('Ben'))),
  'restoring a household': {
    ...inHousehold((household) => restoreAll(household, join(household.folder, 'saved.sqlite'))),
    async prepare(folder) {
      const household = await twoPlayers(folder);
      await backUpAll(household, join(folder, 'saved.sqlite'));
      household.remove(household.idOf('Ben'));
      household.computer.update({ kiosk: { venue: 'Since' } });
      await withPlayer(household, 'Ann', (db) => playStacked(db, A_WIN));
    },
  },
  'setting damage aside': {
    async prepare(folder) {
      await playAroundBackup(folder);
      fs.writeFileSync(databasePath(folder), fs.readFileSync(databasePath(folder)).fill(0x5a, 0, 100));
    },
    act: launch,
    states: 1,
  },
};
