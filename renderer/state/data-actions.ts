import type { Reply } from '@shared/ipc/contract';
import { type Message, say } from '@shared/messages/message';
import { ask } from './ask';
import { useNotices } from './notices';
import { useShell } from './shell';

export async function importHistory(mine: boolean): Promise<void> {
  useNotices().dismiss();
  const summary = await ask('history.import', { mine });
  if (!summary) return;
  const { imported, skipped, marksTaken, notesDiffer } = summary;
  useNotices().tell([
    say('import.done', { imported, skipped }),
    ...(marksTaken > 0 ? [say('import.marksTaken', { count: marksTaken })] : []),
    ...(notesDiffer > 0 ? [say('import.notesDiffer', { count: notesDiffer })] : []),
  ]);
  useShell().historyVersion++;
}

export const sayBackedUp = ({ path, leftOut }: Reply<'backup.save'>): Message[] => [
  ...leftOut.map((name) => say('backup.leftOut', { name })),
  say('backup.saved', { path }),
];

export async function saveBackup(): Promise<void> {
  const saved = await ask('backup.save');
  if (saved) useNotices().tell(sayBackedUp(saved), saved.leftOut.length > 0);
}
