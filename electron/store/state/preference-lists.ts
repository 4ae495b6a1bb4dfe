import type * as z from 'zod/mini';

/** Takes out the innermost list entry on the way to a fault. False if the fault lies in no list. */
function dropEntry(value: unknown, { path, code }: z.core.$ZodIssue): boolean {
  let entry: { list: unknown[]; index: number } | undefined;
  let inner = value;
  for (const key of path) {
    if (Array.isArray(inner)) entry = { list: inner, index: key as number };
    inner = (inner as Record<PropertyKey, unknown> | undefined)?.[key];
  }
  if (code === 'too_big' && Array.isArray(inner)) entry = { list: inner, index: -1 };
  return entry?.list.splice(entry.index, 1).length === 1;
}

/** Changes `stored` in place, so that one spoilt entry does not cost its whole list. */
export function dropSpoiltEntries(shape: Record<string, z.ZodMiniType>, stored: unknown): void {
  for (const [key, list] of Object.entries(stored ?? {})) {
    if (!Array.isArray(list) || !Object.hasOwn(shape, key)) continue;
    let fault;
    do fault = shape[key].safeParse(list).error?.issues[0];
    while (fault && dropEntry(list, fault));
  }
}
