import fs from 'node:fs';

/** Where a file is written until it is whole: beside its place, so that moving it there is one step. */
export const partialPath = (path: string): string => `${path}.${process.pid}.partial`;

/** Syncs first, or a power cut could leave the name without its contents. */
export function publish(partial: string, path: string): void {
  const file = fs.openSync(partial, 'r+');
  try {
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
  fs.renameSync(partial, path);
}
