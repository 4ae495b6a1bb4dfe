import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { audit } from '../../electron/store/repair/audit';
import { backupNames, backupPath } from '../../electron/store/backup/backups';
import { closing } from '../../electron/store/base/connection';
import { Household } from '../../electron/store/household/household';
import { listImports } from '../../electron/store/history/imports';
import { inspect, pagesAreSound } from '../../electron/store/repair/inspection';
import { lockFolder } from '../../electron/store/base/lock';
import { readPreference } from '../../electron/store/state/preferences';
import { readRound } from '../../electron/store/history/round-rows';
import { eachRoundInFileOrder } from '../../electron/store/history/search';
import { untoldDamage } from '../../electron/store/base/set-aside';
import { loadTable } from '../../electron/store/state/table';
import { readTotals } from '../../electron/store/history/totals';
import { bundle } from '../support/bundle';
import { scratchFolder } from '../support/folders';
import { SCENARIOS } from './scenarios';
import { killAt, listWrites } from './strace';

const AT_ONCE = 2;

/** All that the app would show, once it has passed the app's own checks. */
function dataIn(db) {
  assert(pagesAreSound(db));
  audit(db, () => undefined);
  const { pending } = readPreference(db, 'recovery');
  return {
    table: loadTable(db),
    rounds: [...eachRoundInFileOrder(db, {})].map((seq) => readRound(db, seq)),
    imports: listImports(db),
    totals: readTotals(db, {}),
    settings: readPreference(db, 'settings'),
    mended: untoldDamage(db),
    recovery: pending && { setAside: pending.setAsideIn !== null, backup: pending.backup },
  };
}

/** Starts as the app does, and gives the data and the kinds of file that it finds. */
async function start(folder) {
  const unlock = lockFolder(folder);
  const household = new Household(folder);
  const { computer, last } = household;
  const data = { players: [], kiosk: computer.read('kiosk'), pin: computer.read('pin') };
  try {
    household.tidy();
    for (const { id, name } of household.players) {
      const own = household.folderOf(id);
      data.players.push({ name, last: id === last, ...closing(await household.open(id), dataIn) });
      for (const backup of backupNames(own))
        assert.equal(inspect(backupPath(own, backup.name), 'thorough'), null);
    }
  } finally {
    unlock();
  }
  const names = fs.readdirSync(folder, { recursive: true });
  const files = names.filter((name) => fs.statSync(join(folder, name)).isFile());
  return { data, files: new Set(files.map((name) => name.replace(/\d{4}-[\d-]+T[\d.]+Z/, 'TIME'))) };
}

let victim;

/**
 * Kills a scenario at each of its writes in turn, and starts after each.
 * @param choose picks from the writes, for a quicker form
 */
export async function killAtEveryWrite(name, choose = (writes) => writes) {
  victim ??= await bundle('tests/kills/victim.ts');
  const prepared = scratchFolder();
  await SCENARIOS[name].prepare(prepared);
  function copy() {
    const folder = fs.realpathSync(scratchFolder());
    fs.cpSync(prepared, folder, { recursive: true });
    return folder;
  }

  const finished = copy();
  const writes = await listWrites([victim, name, finished], finished);
  const [before, after] = [await start(copy()), await start(finished)];
  const found = new Set();

  async function killAndStart(write) {
    const folder = copy();
    await killAt(write, [victim, name, folder], folder);
    const { data, files } = await start(folder);
    const state = [after, before].find((each) => isDeepStrictEqual(each.data, data));
    assert(
      state,
      `The data is neither as before nor as after. Recovery: ${JSON.stringify(data.players.map(({ name, recovery }) => [name, recovery]))}`,
    );
    assert.deepEqual([...files.difference(after.files.union(state.files))], [], 'A stray file is left.');
    assert.deepEqual([...state.files.difference(files)], [], 'A file is missing.');
    found.add(state);
    fs.rmSync(folder, { recursive: true });
  }

  const chosen = choose(writes);
  const queue = chosen.values();
  const faults = [];
  async function work() {
    for (const write of queue) {
      await killAndStart(write).catch(({ message }) =>
        faults.push(`${write.call} number ${write.nth}, on ${write.file}: ${message}`),
      );
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return { writes: writes.length, kills: chosen.length, states: found.size, faults };
}
