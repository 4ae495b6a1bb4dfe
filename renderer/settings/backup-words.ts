import type { BackupRecord } from '@shared/ipc/desktop';
import { type Message, say } from '@shared/messages/message';
import { credits } from '../words/format';

export const backupContents = ({ holds }: BackupRecord): Message =>
  holds
    ? say('backup.holds', { bankroll: credits(holds.bankroll), count: holds.rounds })
    : say('backup.unreadable');
