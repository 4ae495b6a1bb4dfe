import { say } from '@shared/messages/message';
import { listed } from '../words/format';
import { ask } from './ask';
import { useNotices } from './notices';
import { useShell } from './shell';

export async function importHistory(): Promise<void> {
  useNotices().dismiss();
  const summary = await ask('history.import');
  if (!summary) return;
  const { imported, skipped, ignoredRules } = summary;
  const warnings =
    ignoredRules.length > 0 ? [say('import.ignoredRules', { names: listed(ignoredRules) })] : [];
  useNotices().tell([say('import.done', { imported, skipped }), ...warnings], warnings.length > 0);
  useShell().historyVersion++;
}

export async function saveBackup(): Promise<void> {
  const saved = await ask('backup.save');
  if (saved) useNotices().tell([say('backup.saved', { path: saved.path })]);
}
