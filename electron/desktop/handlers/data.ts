import { existsSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { dayOf } from '@shared/day';
import { ok, refuse } from '@shared/result';
import { app, dialog, type FileFilter } from 'electron';
import { backupPath, listBackups } from '../../store/backups';
import { cancellation, Refused } from '../../store/errors';
import { listImports } from '../../store/imports';
import { updatePreference } from '../../store/preferences';
import { countUngraded } from '../../store/totals';
import type { Desktop } from '../desktop';
import type { Handlers } from './handlers';

type DataMethod =
  `history.${'import' | 'export' | 'imports' | 'removeImport' | 'erase'}` | `${'job' | 'backup'}.${string}`;

const FILE_KINDS = {
  jsonl: { name: 'History file', extensions: ['jsonl'] },
  csv: { name: 'Spreadsheet', extensions: ['csv'] },
  sqlite: { name: 'Backup', extensions: ['sqlite'] },
} satisfies Record<string, FileFilter>;

type FileKind = keyof typeof FILE_KINDS;

/** Paths come from the system's own dialogs, never from the page. */
export function dataHandlers(desktop: Desktop): Handlers<DataMethod> {
  async function askToOpen(title: string, kind: FileKind): Promise<string> {
    const filters = [FILE_KINDS[kind], { name: 'All files', extensions: ['*'] }];
    const { filePaths } = await dialog.showOpenDialog(desktop.window.native, {
      title,
      filters,
      defaultPath: app.getPath('documents'),
      properties: ['openFile'],
    });
    if (filePaths.length === 0) throw cancellation();
    return filePaths[0];
  }

  async function askToSave(title: string, name: string, kind: FileKind): Promise<string> {
    const { canceled, filePath } = await dialog.showSaveDialog(desktop.window.native, {
      title,
      filters: [FILE_KINDS[kind]],
      defaultPath: join(app.getPath('documents'), `blackjack-${name}-${dayOf(Date.now())}.${kind}`),
      properties: ['showOverwriteConfirmation'],
    });
    if (canceled) throw cancellation();
    if (resolve(dirname(filePath)) === resolve(desktop.folder)) {
      throw new Refused('bad-file', 'That is the app’s own data folder. Pick another place.');
    }
    if (Object.hasOwn(FILE_KINDS, extname(filePath).slice(1).toLowerCase())) return filePath;
    // The dialog did not ask about overwriting this longer name.
    const named = `${filePath}.${kind}`;
    if (existsSync(named))
      throw new Refused('bad-file', `${named} is there already. Pick it by its full name to replace it.`);
    return named;
  }

  return {
    async 'history.import'() {
      const path = await askToOpen('Import history', 'jsonl');
      const { session } = desktop;
      return ok(
        await session.exclusively({ label: 'Importing', cancellable: true }, () =>
          session.jobs.run('import', path),
        ),
      );
    },
    async 'history.export'({ filter, format }) {
      const path = await askToSave('Export history', 'history', format);
      const { jobs, grader, db } = desktop.session;
      const ungraded = countUngraded(db);
      if (ungraded > 0) {
        await jobs.showWhile(
          { label: 'Grading before the export', cancellable: true },
          () => jobs.waitFor(grader.catchUp()),
          () => 1 - countUngraded(db) / ungraded,
        );
      }
      const rounds = await jobs.showWhile({ label: 'Exporting', cancellable: true }, () =>
        jobs.run('export', filter, path),
      );
      return ok({ rounds, path });
    },
    'history.imports': () => ok(listImports(desktop.db)),
    async 'history.removeImport'({ id }) {
      const { session } = desktop;
      await session.exclusively({ label: 'Removing the import', cancellable: false }, () =>
        session.jobs.run('removeImport', id),
      );
      return ok(null);
    },
    async 'history.erase'() {
      const { session } = desktop;
      await session.exclusively({ label: 'Erasing the history', cancellable: false }, () =>
        session.jobs.run('erase'),
      );
      return ok(null);
    },
    'job.cancel'() {
      desktop.session.jobs.cancel();
      return ok(null);
    },

    'backup.list': () => ok(listBackups(desktop.folder)),
    async 'backup.save'() {
      const path = await askToSave('Back up', 'backup', 'sqlite');
      const { jobs } = desktop.session;
      await jobs.showWhile({ label: 'Backing up', cancellable: false }, () => jobs.run('saveBackup', path));
      return ok({ path });
    },
    async 'backup.restore'({ name }) {
      if (name !== undefined && !listBackups(desktop.folder).some((backup) => backup.name === name)) {
        return refuse('not-found', 'That backup is no longer there.');
      }
      await desktop.restore(
        name ? backupPath(desktop.folder, name) : await askToOpen('Restore a backup', 'sqlite'),
      );
      return ok(null);
    },
    'backup.declineRecovery'() {
      updatePreference(desktop.db, 'recovery', { pending: null });
      return ok(null);
    },
  };
}
