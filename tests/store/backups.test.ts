import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { audit } from '../../electron/store/repair/audit';
import {
  backUp,
  backupPath,
  dailyBackupDue,
  listBackups,
  newestGoodBackup,
} from '../../electron/store/backup/backups';
import { withReader } from '../../electron/store/base/connection';
import { expired } from '../../electron/store/backup/rotation';
import { dump } from '../support/books';
import { freshDatabase } from '../support/database';
import { playStacked } from '../support/folders';
import { A_WIN, DAY, playedFolder, refusalOf, scribble } from './played-folder';

describe('backups', () => {
  test('hold everything, even what is still in the log', async () => {
    const { folder, contents } = await playedFolder();
    await backUp(folder, 'daily');
    expect(withReader(backupPath(folder, listBackups(folder)[0].name), dump)).toEqual(contents);
    expect(fs.readdirSync(backupPath(folder))).toHaveLength(1);
  });

  test('are due once a day, and only the daily ones rotate', async () => {
    const { folder } = await freshDatabase();
    const start = new Date(2026, 0, 1, 12).getTime();
    await backUp(folder, 'before-restore', start - DAY);
    for (let day = 0; day < 9; day++) {
      expect(dailyBackupDue(folder, start + day * DAY)).toBe(true);
      await backUp(folder, 'daily', start + day * DAY);
      expect(dailyBackupDue(folder, start + day * DAY + 3600_000)).toBe(false);
    }
    expect(listBackups(folder).map(({ at }) => (at - start) / DAY)).toEqual([8, 7, 6, 5, 4, 3, 2, 0, -1]);
  });

  function rotate(days, { kept = [], rounds = () => 1 } = {}) {
    for (let day = 0; day < days; day++) {
      const at = Date.UTC(2026, 0, 1 + day, 12);
      kept = [...kept, { reason: 'daily', at, holds: { rounds: rounds(day) } }].sort((a, b) => b.at - a.at);
      const gone = expired(kept, at);
      kept = kept.filter((backup) => !gone.includes(backup));
    }
    return kept.map(({ at }) => new Date(at).toISOString().slice(0, 10));
  }

  test('thin out to weeks and then to months', () => {
    expect(
      rotate(365)
        .map((day) => day.slice(5))
        .join(' '),
    ).toBe('12-31 12-30 12-29 12-28 12-27 12-26 12-25 12-24 12-17 12-10 12-01 11-01 10-01 09-01 08-01 07-01');
  });

  test('of earlier days outlast any number of restores in one', () => {
    const at = (day, minute = 0) => ({
      reason: 'daily',
      at: new Date(2026, 0, day, 12, minute).getTime(),
      holds: { rounds: 1 },
    });
    const backups = [
      ...[8, 7, 6, 5, 4, 3, 2, 1].map((minute) => at(20, minute)),
      ...[19, 18, 17, 16, 15, 14].map((day) => at(day)),
    ];
    expect(expired(backups, at(20, 9).at)).toEqual([]);
  });

  test('never lose the last one that holds rounds', () => {
    expect(rotate(365, { rounds: (day) => Number(day <= 3) }).at(-1)).toBe('2026-01-04');
  });

  test('dated in the future push out none of today’s', () => {
    const kept = Array.from({ length: 7 }, (_, day) => ({
      reason: 'daily',
      at: Date.UTC(2040, 0, 1 + day),
      holds: { rounds: 1 },
    }));
    expect(rotate(2, { kept }).slice(6)).toEqual(['2040-01-01', '2026-01-02', '2026-01-01']);
  });

  test('are listed with their bankroll and rounds, and one made before a restore is never the offer', async () => {
    const { db, folder } = await playedFolder();
    await backUp(folder, 'daily', Date.now() - 2000);
    playStacked(db, A_WIN);
    await backUp(folder, 'before-restore', Date.now() - 1000);
    expect(listBackups(folder).map(({ holds }) => holds)).toEqual([
      { bankroll: 102_000, rounds: 302 },
      { bankroll: 101_000, rounds: 301 },
    ]);
    expect(newestGoodBackup(folder).reason).toBe('daily');
    expect(dailyBackupDue(folder, Date.now())).toBe(true);
  });

  test('are held to the checks that reading makes', async () => {
    const { db, folder } = await playedFolder();
    db.exec("UPDATE rounds SET cards = 'Xx' WHERE seq = 200");
    const made = backUp(folder, 'daily', Date.now(), (copy) => audit(copy, () => undefined));
    expect(await refusalOf(made)).toMatchObject({ code: 'unsound' });
    expect(fs.readdirSync(backupPath(folder))).toEqual([]);
  });

  test('of a database damaged deep inside are refused, and push out no good one', async () => {
    const { db, folder, path } = await playedFolder();
    await backUp(folder, 'daily');
    db.close();
    scribble(path, fs.statSync(path).size - 4096);
    expect(await refusalOf(backUp(folder, 'daily'))).toMatchObject({ code: 'damaged' });
    expect(fs.readdirSync(backupPath(folder))).toHaveLength(1);
  });
});
