import fs from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startingFolder, targetFor } from '../../electron/desktop/window/save-paths';
import { renameOnto } from '../../electron/store/base/whole-file';
import { testFolder } from '../support/database';

test('nothing is saved into the data folder, by any of its names', () => {
  const [real, elsewhere] = [testFolder(), testFolder()];
  const link = join(elsewhere, 'link');
  fs.symlinkSync(real, link, 'junction');
  expect(() => targetFor(join(real, 'blackjack.sqlite'), 'sqlite', link)).toThrow(/own data folder/);
  expect(() => targetFor(join(link, 'blackjack.sqlite'), 'sqlite', real)).toThrow(/own data folder/);
  expect(targetFor(join(elsewhere, 'mine.SQLITE'), 'sqlite', link)).toBe(join(elsewhere, 'mine.SQLITE'));
});

test('nor below it, nor through a link to one of its files', () => {
  const [data, elsewhere] = [testFolder(), testFolder()];
  fs.mkdirSync(join(data, 'backups'));
  fs.symlinkSync(join(data, 'backups'), join(elsewhere, 'link'), 'junction');
  const paths = [join(data, 'backups', 'mine.csv'), join(elsewhere, 'link', 'mine')];
  // Windows lets only an administrator link to a file.
  if (process.platform !== 'win32') {
    fs.writeFileSync(join(data, 'guests.jsonl'), '');
    fs.symlinkSync(join(data, 'guests.jsonl'), join(elsewhere, 'mine.csv'));
    paths.push(join(elsewhere, 'mine.csv'));
  }
  for (const path of paths) expect(() => targetFor(path, 'csv', data), path).toThrow(/own data folder/);
});

test('a file gets the extension of the format that was chosen, and never replaces one unasked', () => {
  const [data, place] = [testFolder(), testFolder()];
  expect(targetFor(join(place, 'mine.csv'), 'jsonl', data)).toBe(join(place, 'mine.csv.jsonl'));
  fs.writeFileSync(join(place, 'mine.jsonl'), '');
  expect(() => targetFor(join(place, 'mine'), 'jsonl', data)).toThrow(/there already/);
});

test('dialogs start at home where the system has no Documents folder', () => {
  expect(startingFolder({ getPath: () => '/documents' })).toBe('/documents');
  const getPath = () => {
    throw new Error("Failed to get 'documents' path");
  };
  expect(startingFolder({ getPath })).toBe(homedir());
});

const heldFor = (tries) =>
  vi.fn(() => {
    if (tries-- > 0) throw Object.assign(new Error('EPERM'), { code: 'EPERM' });
  });

test('on Windows a file that is held is tried again, and then named', () => {
  const scanned = heldFor(2);
  renameOnto('a', 'b.csv', 'win32', scanned);
  expect(scanned).toHaveBeenCalledTimes(3);
  expect(() => renameOnto('a', 'b.csv', 'win32', heldFor(Infinity))).toThrow(
    /b\.csv is open in another program/,
  );
});

test.each(['linux', 'darwin'])(
  'on %s the same error means no permission, and is not tried again',
  (platform) => {
    expect(() => renameOnto('a', 'b.csv', platform, heldFor(1))).toThrow('EPERM');
  },
);
