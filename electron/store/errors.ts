import { type Refusal, type RefusalCode, refuse } from '@shared/result';

/** Carries a refusal up through a transaction, which then rolls back. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.refusal = refuse(code, message);
  }
}

export const cancellation = (): Refused => new Refused('cancelled', 'Cancelled. Nothing was changed.');

export const DAMAGED = refuse('damaged', 'The database is damaged.');

export const damage = (): Refused => new Refused(DAMAGED.code, DAMAGED.message);

const CAUSES: [code: RegExp, cause: string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'The disk is full. Free some space, then try again.'],
  [
    /^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EACCES|EPERM|EROFS)/,
    'The folder or file is read-only or out of reach. Check its permissions, then try again.',
  ],
  [/^(SQLITE_BUSY|SQLITE_LOCKED|EBUSY)/, 'Another program is using the data. Close it, then try again.'],
  [
    /^(SQLITE_IOERR|EIO|EFBIG)/,
    'The disk could not be written or read, and may be full. Check it, then try again.',
  ],
  [/^(ENOENT|ENOTDIR|ELOOP|ENAMETOOLONG|ENXIO)/, 'There is no such file or folder.'],
  [/^(EISDIR|EEXIST)/, 'A folder and a file are mixed up in that path.'],
];

/** Puts what a disk or a database can do wrong into words. Anything else is a bug, and is thrown on. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  const code = String((error as { code?: unknown } | null)?.code);
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return DAMAGED;
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  if (cause) return refuse('storage', `${cause} Nothing was changed.`);
  throw error;
}
