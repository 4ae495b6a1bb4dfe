import { type Message, say } from '@shared/messages/message';
import { Refused, refused } from '../../refusals/refused';

export const badLine = (line: number, cause: Message): Refused =>
  refused('bad-file', 'import.badLine', { line, cause });

export const PICK_INSTEAD = { instead: say('import.instead') };
