import { Refused } from '../../store/errors';

export const badLine = (number: number, cause: string): Refused =>
  new Refused('bad-file', `Nothing was imported, because of line ${number}: ${cause}`);

export const badFile = (cause: string): Refused => new Refused('bad-file', `Nothing was imported. ${cause}`);

export const PICK_INSTEAD =
  'A history file is a .jsonl file, as Export writes it, with one round on each line.';
