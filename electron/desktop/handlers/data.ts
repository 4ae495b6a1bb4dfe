import { ok, refuse } from '@shared/result';
import { backupNames, backupPath, listBackups } from '../../store/backups';
import { listImports } from '../../store/imports';
import { updatePreference } from '../../store/preferences';
import { countUngraded } from '../../store/totals';
import type { Desktop } from '../desktop';
import { FileDialogs } from '../file-dialogs';
import type { Handlers } from './handlers';

type DataMethod =
  `history.${'import' | 'export' | 'imports' | 'removeImport' | 'erase'}` | `${'job' | 'backup'}.${string}`;

export function dataHandlers(desktop: Desktop): Handlers<DataMethod> {
  const { keeper } = desktop;
  const dialogs = new FileDialogs(desktop.window.native, desktop.folder);

  async function gradeEverything(): Promise<void> {
    const { jobs, grader, db } = keeper.session;
    const ungraded = countUngraded(db);
    if (ungraded === 0) return;
    await jobs.showWhile(
      { label: 'Grading before the export', cancellable: true },
      () => jobs.waitFor(grader.catchUp()),
      () => 1 - countUngraded(db) / ungraded,
    );
  }

  return {
    async 'history.import'() {
      const path = await dialogs.askToOpen('Import history', 'jsonl');
      const { session } = desktop;
      return ok(
        await session.exclusively({ label: 'Importing', cancellable: true }, () =>
          session.jobs.run('import', path),
        ),
      );
    },
    async 'history.export'({ filter, ...form }) {
      const path = await dialogs.askToSave('Export history', 'history', form.format);
      // Guarded from here, so that a mend does not ask for the name again.
      const rounds = await keeper.guarded(async () => {
        await gradeEverything();
        const { jobs } = keeper.session;
        return jobs.showWhile({ label: 'Exporting', cancellable: true }, () =>
          jobs.run('export', filter, path, form),
        );
      });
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
      const path = await dialogs.askToSave('Back up', 'backup', 'sqlite');
      await keeper.guarded(() => {
        const { jobs } = keeper.session;
        return jobs.showWhile({ label: 'Backing up', cancellable: true }, () => jobs.run('saveBackup', path));
      });
      return ok({ path });
    },
    async 'backup.restore'({ name }) {
      if (name !== undefined && !backupNames(desktop.folder).some((backup) => backup.name === name)) {
        return refuse('not-found', 'That backup is no longer there.');
      }
      await keeper.restore(
        name ? backupPath(desktop.folder, name) : await dialogs.askToOpen('Restore a backup', 'sqlite'),
      );
      return ok(null);
    },
    'backup.declineRecovery'() {
      updatePreference(desktop.db, 'recovery', { pending: null });
      return ok(null);
    },
  };
}
