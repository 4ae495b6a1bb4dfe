import { counted, number } from '../words/format';
import { ask } from './ask';
import { useNotices } from './notices';
import { useShell } from './shell';

export async function importHistory(): Promise<void> {
  useNotices().dismiss();
  const summary = await ask('history.import');
  if (!summary) return;
  const skipped = summary.skipped > 0 ? ` ${number(summary.skipped)} already stored were skipped.` : '';
  const { ignoredRules } = summary;
  const ignored = ignoredRules.length > 0 ? ` Unknown rules were ignored: ${ignoredRules.join(', ')}.` : '';
  useNotices().tell(`Imported ${counted(summary.imported, 'round')}.${skipped}${ignored}`, ignored !== '');
  useShell().historyVersion++;
}

export async function saveBackup(): Promise<void> {
  const saved = await ask('backup.save');
  if (saved) useNotices().tell(`Backed up to ${saved.path}.`);
}
