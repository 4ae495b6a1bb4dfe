import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportHistory } from '../../electron/history/file/export';
import { importHistory } from '../../electron/history/file/import';
import { eraseHistory } from '../../electron/store/backup/erasing';
import { freshDatabase } from '../support/database';
import { NAMES_ITS_CAUSE, readOrRefuse, spoiltFiles } from '../support/fuzz';
import { seeded } from '../support/random';

const quietly = () => undefined;

test('a spoilt file is refused with its cause, or imports and can then be exported and read again', async () => {
  const { db, folder } = await freshDatabase();
  db.pragma('synchronous = OFF');
  const [input, output] = ['in.jsonl', 'out.jsonl'].map((name) => join(folder, name));
  const counts = { read: 0, refused: 0 };
  for (const bytes of spoiltFiles(seeded('fuzz'), 1500)) {
    const outcome = await readOrRefuse(input, bytes);
    if (typeof outcome === 'string') {
      expect(outcome).toMatch(NAMES_ITS_CAUSE);
      expect(outcome).not.toMatch(/Unexpected token|in JSON at position|\[object /);
      counts.refused++;
    } else if (counts.read++ < 100) {
      const { imported } = await importHistory(db, input, quietly);
      exportHistory(db, {}, output, { format: 'jsonl' }, quietly);
      expect(await readOrRefuse(input, fs.readFileSync(output))).toBe(imported);
      eraseHistory(db);
    }
  }
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(100);
});
