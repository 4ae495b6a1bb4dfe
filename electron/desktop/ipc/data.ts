import { say } from '@shared/messages/message';
import { ok, refuse } from '@shared/ipc/result';
import { backupNames, backupPath, listBackups } from '../../store/backup/backups';
import { listImports } from '../../store/history/imports';
import { updatePreference } from '../../store/state/preferences';
import { countUngraded } from '../../store/history/totals';
import type { FileDialogs } from '../window/file-dialogs';
import type { Desktop } from '../desktop';
import type { Handlers } from './handlers';

type DataMethod =
  | `history.${'import' | 'export' | 'imports' | 'claimImport' | 'removeImport' | 'erase'}`
  | `${'job' | 'backup'}.${string}`;

export function dataHandlers(desktop: Desktop, dialogs: FileDialogs): Handlers<DataMethod> {
  const { supervisor, household, seat } = desktop;

  async function gradeEverything(): Promise<void> {
    const { jobs, grader, db } = supervisor.session;
    const ungraded = countUngraded(db);
    if (ungraded === 0) return;
    await jobs.showWhile(
      'grade',
      () => jobs.waitFor(grader.catchUp()),
      () => 1 - countUngraded(db) / ungraded,
    );
  }

  return {
    async 'history.import'(whose) {
      const path = await dialogs.askToOpen(say('dialog.import'), 'jsonl');
      // Guarded from here, so that a mend does not ask for the file again.
      const summary = await supervisor.guarded(() => {
        const { session } = supervisor;
        return session.exclusively('import', () => session.jobs.run('import', path, whose?.mine ?? false));
      });
      return ok(summary);
    },
    async 'history.export'({ filter, ...form }) {
      const path = await dialogs.askToSave(say('dialog.export'), 'history', form.format);
      // Guarded from here, so that a mend does not ask for the name again.
      const rounds = await supervisor.guarded(async () => {
        await gradeEverything();
        const { jobs } = supervisor.session;
        return jobs.showWhile('export', () => jobs.run('export', filter, path, form));
      });
      return ok({ rounds, path });
    },
    'history.imports': () => ok(listImports(supervisor.db)),
    async 'history.claimImport'({ id, mine }) {
      const { session } = supervisor;
      await session.exclusively('claimImport', () => session.jobs.run('claimImport', id, mine));
      return ok(null);
    },
    async 'history.removeImport'({ id }) {
      const { session } = supervisor;

      return ok(await session.exclusively('removeImport', () => session.jobs.run('removeImport', id)));
    },
    async 'history.erase'({ backups }) {
      const { session } = supervisor;
      await session.exclusively('erase', () => session.jobs.run('erase', backups));
      return ok(null);
    },
    'job.cancel'() {
      supervisor.session.jobs.cancel();
      return ok(null);
    },

    'backup.list': () => ok(listBackups(supervisor.folder)),
    async 'backup.save'() {
      const path = await dialogs.askToSave(say('dialog.backup'), 'backup', 'sqlite');
      const leftOut = await supervisor.guarded(() => {
        const { jobs } = supervisor.session;
        return jobs.showWhile('backup', () =>
          jobs.run('saveBackup', path, household.packing(supervisor.player)),
        );
      });
      return ok({
        path,
        leftOut: desktop.players.flatMap(({ id, name }) => (leftOut.includes(id) ? name : [])),
      });
    },
    async 'backup.restore'({ name }) {
      if (name !== undefined && !backupNames(supervisor.folder).some((backup) => backup.name === name)) {
        return refuse('not-found', 'refusal.noSuchBackup');
      }
      const path = name
        ? backupPath(supervisor.folder, name)
        : await dialogs.askToOpen(say('dialog.restore'), 'sqlite');
      await seat.whenAlone(supervisor, () => supervisor.restore(path));
      return ok(null);
    },
    'backup.declineRecovery'() {
      updatePreference(supervisor.db, 'recovery', { pending: null });
      return ok(null);
    },
  };
}
