// SQLite vouches for its pages, not for what we wrote in them. So values are checked as they are read.
import * as z from 'zod/mini';
import { codeOf, isDamage, RefusalError, refusalError } from '../../refusals/errors';

/** Unlike `damaged`, this can be mended in place. */
export const unsound = (): RefusalError => refusalError('unsound', 'database.unsound');

/**
 * Damage that SQLite finds may be in an index alone, so a mend is tried for that too. A total that damage has made
 * null shows itself only when something is added to it.
 */
export const callsForMend = (error: unknown): boolean =>
  isUnsound(error) || isDamage(error) || codeOf(error) === 'SQLITE_CONSTRAINT_NOTNULL';

const isUnsound = (error: unknown): boolean =>
  error instanceof RefusalError && error.refusal.code === 'unsound';

/** Milliseconds since 1970, up to a day's zones beyond the years 1900 to 9998. */
export const TIMES = { first: Date.UTC(1899, 11, 31), last: Date.UTC(9999, 0, 2) };

export const storedTime = z.int().check(z.gte(TIMES.first), z.lte(TIMES.last));
export const storedAmount = z.number().check(z.gte(-Number.MAX_SAFE_INTEGER), z.lte(Number.MAX_SAFE_INTEGER));
export const storedCount = z.int().check(z.gte(0));

export function checked<Schema extends z.ZodMiniType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw unsound();
  return parsed.data;
}

/** Null where `read` fails in any way. */
export function ifReadable<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}

/** Undefined for what is not JSON, which the schema then refuses. */
export function fromJson(json: unknown): unknown {
  try {
    return JSON.parse(json as string);
  } catch {
    return undefined;
  }
}

/** Null where `read` meets an unsound value. */
export function ifSound<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (isUnsound(error)) return null;
    throw error;
  }
}

export type Shape<Value> = { [Key in keyof Value]-?: z.ZodMiniType<Value[Key]> };

/** The sound fields of a stored object, and whether that was all of them. */
export function salvage<Value>(
  shape: Shape<Value>,
  stored: unknown,
): { fields: Partial<Value>; whole: boolean } {
  if (typeof stored !== 'object' || stored === null) return { fields: {}, whole: false };
  const sound = Object.entries(stored).flatMap(([key, value]) => {
    const parsed = Object.hasOwn(shape, key) ? shape[key as keyof Value].safeParse(value) : null;
    return parsed?.success ? [[key, parsed.data]] : [];
  });
  return { fields: Object.fromEntries(sound), whole: sound.length === Object.keys(stored).length };
}
