import type { Payload } from '@shared/ipc/contract';
import { useShell } from '../../state/shell';
import { ask } from '../../state/ask';

/** Stars a round or writes its note, and has whatever lists or counts rounds read again. False if refused. */
export async function markRound(marks: Payload<'history.mark'>): Promise<boolean> {
  const stored = (await ask('history.mark', marks)) !== undefined;
  if (stored) useShell().historyVersion++;
  return stored;
}
