// Plays on the real table and store until it is killed, and reports each step once it is committed.
import { writeSync } from 'node:fs';
import { expectOk } from '@shared/ipc/result';
import { shuffledDeck } from '../../electron/engine/shuffle';
import { openDatabase } from '../../electron/store/folder/data-folder';
import { lockFolder } from '../../electron/store/base/lock';
import { tableOn } from '../support/folders';
import { seeded } from '../support/random';
import { playOneStep } from './one-step';

const [folder] = process.argv.slice(2);
export const unlock = lockFolder(folder);
const table = tableOn(await openDatabase(folder), (decks) =>
  shuffledDeck(seeded(table.view().revision), decks),
);
for (;;) writeSync(1, `${expectOk(playOneStep(table)).table.revision}\n`);
