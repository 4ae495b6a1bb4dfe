import fs from 'node:fs';
import { basename } from 'node:path';
import { pause } from '../threads/pause';
import { refused } from '../refusals/refused';

/** Where a file is written until it is whole: beside its place, so that moving it there is one step. */
export const partialPath = (path: string): string => `${path}.${process.pid}.partial`;

/** With the files that SQLite keeps beside one. */
export const isPartial = (name: string): boolean => /\.\d+\.partial(-\w+)?$/.test(name);

/** Syncs first, or a power cut could leave the name without its contents. */
export function publish(partial: string, path: string): void {
  const file = fs.openSync(partial, 'r+');
  try {
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
  renameOnto(partial, path);
}

export function writeWhole(path: string, contents: string | Uint8Array): void {
  try {
    fs.writeFileSync(partialPath(path), contents);
    publish(partialPath(path), path);
  } finally {
    fs.rmSync(partialPath(path), { force: true });
  }
}

const RETRY_WAITS_MS = [10, 30, 100, 300, 600, 1000];

/** Windows will not replace a file that is open. A virus scanner lets go in a moment; a spreadsheet does not. */
export function renameOnto(
  from: string,
  to: string,
  platform = process.platform,
  rename = fs.renameSync,
): void {
  for (const wait of [...RETRY_WAITS_MS, null]) {
    try {
      return rename(from, to);
    } catch (error) {
      const held =
        platform === 'win32' && /^(EPERM|EACCES|EBUSY)$/.test(String((error as { code?: string }).code));
      if (!held) throw error;
      if (wait !== null) pause(wait);
    }
  }
  throw refused('storage', 'storage.held', { name: basename(to) });
}
