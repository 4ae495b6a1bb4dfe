// What is killed at every write. To add one, say how its folder is prepared and what the victim then does there.
import fs from 'node:fs';
import { join } from 'node:path';
import { importHistory } from '../../electron/history/file/import';
import { setPin } from '../../electron/kiosk/pin';
import { audit } from '../../electron/store/repair/audit';
import { backUp, backupNames, backupPath, databasePath } from '../../electron/store/backup/backups';
import { openOrRecover, takeStaged } from '../../electron/store/folder/data-folder';
import { readLocal, stageRestore } from '../../electron/store/folder/restore';
import { playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';

const A_WIN = { cards: 'Ts Td 9h 8c', actions: ['stand'] };
const LONG_AGO = Date.UTC(2026, 0, 1);

/** The scripts run from the project's root, wherever their bundles are. */
const fixture = (name) => join('tests', 'fixtures', name);

async function withData(folder, work = () => undefined) {
  const db = await openOrRecover(folder);
  await work(db);
  db.close();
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
    setPin(db, '2468');
  });

const migrationFrom = (version) => ({
  prepare: (folder) => fs.copyFileSync(fixture(`database-v${version}.sqlite`), databasePath(folder)),
  act: launch,
  states: 1,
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
      await withData(folder, (db) =>
        stageRestore(folder, backup, readLocal(db), (copy) => audit(copy, () => undefined)),
      );
      takeStaged(folder);
      await launch(folder);
    },
    states: 2,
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
