import fs from 'node:fs';
import { join } from 'node:path';
import { expectOk } from '@shared/ipc/result';
import { CLASSIC, EUROPEAN } from '@shared/game/rules';
import { expect, test } from 'vitest';
import { recallGrades } from '../../electron/grading/grade';
import { Runs } from '../../electron/learn/training/runs';
import { audit } from '../../electron/store/repair/audit';
import { databasePath } from '../../electron/store/backup/backups';
import { ensureChoices, readChoices } from '../../electron/store/history/choices';
import { eraseHistory } from '../../electron/store/backup/erasing';
import { mendHistory } from '../../electron/store/repair/mending';
import { freshDatabase, testFolder } from '../support/database';
import { gradeAll, playStacked } from '../support/folders';
import { someRounds, storeRounds } from '../support/history';
import { analyserInThread } from '../support/review';

const NINETEEN = { row: 'hard-19', up: 6 };

async function learning() {
  const { db } = await freshDatabase();
  const runs = new Runs(db, analyserInThread);
  return {
    db,
    mastery: (rules = EUROPEAN) => runs.mastery(rules),
    drill: async (action, again = false) =>
      expectOk(await runs.answer({ rules: EUROPEAN, key: 'hard-19 6 9+10', own: false, action, again })),
    play(action, advised = false) {
      const table = playStacked(db, { cards: 'Ts 6d 9h Kc Qs' });
      if (advised) table.markAdvised();
      expectOk(table.act(table.view().revision, action));
      gradeAll(db);
    },
  };
}

test('counts drills and unaided play at that table, and no hint, import or second try', async () => {
  const { db, mastery, drill, play } = await learning();
  play('hit');
  play('stand');
  play('stand', true);
  await drill('stand');
  await drill('stand', true);
  storeRounds(db, someRounds(20));
  gradeAll(db);
  expect(await mastery()).toMatchObject({
    played: 2,
    drilled: 1,
    cost: null,
    cells: [{ ...NINETEEN, right: 2, wrong: 1 }],
  });
  expect(await mastery(CLASSIC)).toMatchObject({ cells: [], coverage: 0 });
});

test('a long bad record gives way to the latest decisions, and the cost shows it', async () => {
  const { db, mastery, drill, play } = await learning();
  for (let round = 0; round < 20; round++) play('hit');
  const before = await mastery();
  expect(before.cells[0].level).toBe('weak');
  expect(before.cost.lately).toBeCloseTo(before.cost.overall, 10);
  const levels = [];
  for (let turn = 0; turn < 8; turn++) {
    await drill('stand');
    levels.push((await mastery()).cells[0].level);
  }
  expect([...new Set(levels)]).toEqual(['weak', 'learning', 'solid']);
  const { cost } = await mastery();
  expect(cost.lately).toBeLessThan(cost.overall / 3);
  expect(readChoices(db, EUROPEAN)).toHaveLength(2);
});

test('a mend works out the counts from play again and keeps those from drills, and erasing clears both', async () => {
  const { db, drill, play } = await learning();
  for (const action of ['hit', 'stand', 'stand', 'surrender']) play(action);
  await drill('hit');
  const read = () => readChoices(db, EUROPEAN).map((each) => ({ ...each, weight: each.weight.toFixed(9) }));
  const before = read();
  db.exec('UPDATE choices SET count = count + 4 WHERE NOT drilled');
  expect(() => audit(db, () => undefined)).toThrow();
  mendHistory(db, recallGrades, () => undefined);
  expect(read()).toEqual(before);
  eraseHistory(db);
  expect(read()).toEqual([]);
});

test('a released history gets its counts once', async () => {
  const folder = testFolder();
  fs.copyFileSync(join(import.meta.dirname, '..', 'fixtures', 'database-v1.sqlite'), databasePath(folder));
  const { db } = await freshDatabase(folder);
  expect(readChoices(db, CLASSIC)).toContainEqual(
    expect.objectContaining({ row: 'pair-10', up: 6, action: 'hit', mistaken: true, count: 1 }),
  );
  const changes = db.prepare('SELECT total_changes()').pluck();
  const before = changes.get();
  ensureChoices(db);
  expect(changes.get()).toBe(before);
});
