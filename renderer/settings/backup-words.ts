import type { BackupRecord } from '@shared/desktop';
import { counted, credits } from '../words/format';

export const backupContents = ({ holds }: BackupRecord): string =>
  holds ? `Bankroll ${credits(holds.bankroll)}, ${counted(holds.rounds, 'round')}` : 'It cannot be read';
