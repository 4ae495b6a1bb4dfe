import { type Message, say } from '@shared/messages/message';
import { PICK_INSTEAD } from './refusals';

const LOOKALIKES = [
  [/^SQLite format 3/, 'database'],
  [/^PK[^\w\s]/, 'zip'],
  [/^\{\\rtf/, 'richText'],
  [/^\[\s*(\{|\]|$)/, 'array'],
  [/^\{\s*$/, 'spread'],
  [/^(\{\0|\0\{)/, 'utf16'],
  [/^[^{]*\0/, 'binary'],
  [/^(sep=.|("[^"]*"|[^{\s,;"]*)([,;\t]("[^"]*"|[^,;"\t]{0,20}))+)\s*$/, 'csv'],
  [/^[^{]/, 'text'],
] as const;

/** What a file of another kind seems to be, by how its first line starts. */
export function lookalike(opening: string): Message | undefined {
  const [line] = opening.split(/[\r\n]/);
  const what = LOOKALIKES.find(([start]) => start.test(line))?.[1];
  return what && say(`lookalike.${what}`, PICK_INSTEAD);
}
