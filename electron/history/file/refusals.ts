import { type Message, say } from '@shared/messages/message';
import { RefusalError, refusalError } from '../../refusals/errors';

export const badLine = (line: number, cause: Message): RefusalError =>
  refusalError('bad-file', 'import.badLine', { line, cause });

export const PICK_INSTEAD = { instead: say('import.instead') };
