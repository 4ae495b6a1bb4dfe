// What is wrong with a value that a schema has refused.
import * as z from 'zod/mini';
import { type Message, say } from '../messages/message';

/** Zod carries an error as a string, so a message travels through it as JSON. */
export const complaint = (message: Message): string => JSON.stringify(message);

function describe(issue: z.core.$ZodRawIssue): Message {
  switch (issue.code) {
    case 'invalid_type':
      return say('problem.type', { type: issue.expected });
    case 'invalid_value':
      return say('problem.oneOf', { options: issue.values.map((value) => JSON.stringify(value)).join(', ') });
    case 'too_small':
      return say('problem.tooSmall', { least: String(issue.minimum) });
    case 'too_big':
      return say('problem.tooBig', { most: String(issue.maximum) });
    case 'unrecognized_keys':
      return say('problem.unknownKeys', {
        count: issue.keys.length,
        keys: issue.keys.join(', ').slice(0, 80),
      });
    default:
      return say('problem.invalid');
  }
}

z.config({ customError: (issue) => complaint(describe(issue)) });

/** The first thing wrong with a value: where it is, why, and what was found there. */
export function firstProblem(error: z.core.$ZodError, value: unknown): Message {
  const { path, message } = error.issues[0];
  const what: Message = JSON.parse(message);
  if (path.length === 0) return what;
  const found = path.reduce((inner, key) => (inner as Record<PropertyKey, unknown> | null)?.[key], value);
  const where = z.core.toDotPath(path);
  if (found === undefined) return say('problem.missing', { where });
  return say('problem.at', { where, what, found: outline(found).slice(0, 40) });
}

/** Only the top of it: a value may be nested too deeply to be written out. */
function outline(value: unknown, depth = 3): string {
  if (typeof value !== 'object' || value === null)
    return typeof value === 'string' ? JSON.stringify(value) : String(value);
  const entries = depth === 0 ? [] : Object.entries(value).slice(0, 10);
  if (Array.isArray(value)) return `[${entries.map(([, each]) => outline(each, depth - 1))}]`;
  return `{${entries.map(([key, each]) => `${JSON.stringify(key)}:${outline(each, depth - 1)}`)}}`;
}
