// Why a line is not JSON. The parser's own words are English only, and often give no place.
import { type Message, say } from '@shared/messages/message';

const STRING = /"(?:[^"\\]|\\.)*"?/g;

/** Each looks at a line with its strings blanked, and captures the character at fault. */
const SLIPS = [
  [/(,)\s*[}\]]/d, 'line.trailingComma'],
  [/\}\s*(,)$/d, 'line.trailingComma'],
  [/^\{.*\}\s*(\{)/d, 'line.joined'],
  [/(['‘’‚“”„«»])/d, 'line.quotes'],
  [/(?:^|[:,[]\s*)(?!true|false|null)([^\s"\d[\]{-])/d, 'line.notJson'],
] as const;

/** `indent` is how much was trimmed from the start of the line. */
export function whyNotJson(line: string, indent: number, error: SyntaxError): Message {
  const bare = line.replace(STRING, (text) => '"'.repeat(text.length));
  const stopped = /^Unexpected end/.test(error.message)
    ? line.length
    : Number(/ at position (\d+)/.exec(error.message)?.[1] ?? Infinity);
  if (stopped === line.length) return say('line.cutOff');
  const slips = SLIPS.map(([pattern, id]) => ({ id, at: pattern.exec(bare)?.indices?.[1]?.[0] ?? Infinity }));
  const [first] = slips.filter(({ at }) => at <= Math.min(stopped, line.length)).sort((a, b) => a.at - b.at);
  // With no other clue, the fault is at the very start.
  const { id, at } = first ?? { id: 'line.notJson', at: stopped < line.length ? stopped : 0 };
  const near = line.slice(at, at + 20).replace(/\p{C}/gu, ' ');
  return say(id, { column: String(indent + at + 1), near });
}
