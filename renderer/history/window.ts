import type { Day } from '@shared/day';
import type { Cursor, Entry, PageRequest } from '@shared/history';
import type { Hundredths } from '@shared/money';
import { nextTick, type Ref, type ShallowRef, shallowRef } from 'vue';
import { ask } from '../state/ask';

const PAGE = 30;
const MOST_ENTRIES = 5 * PAGE;
/** The next page is fetched while this many screens of the last are still to come. */
const SCREENS_AHEAD = 1.5;

type Direction = PageRequest['direction'];

interface Slice {
  entries: Entry[];
  dayNets: Record<Day, Hundredths>;
  more: Record<Direction, boolean>;
}

export interface ListWindow {
  slice: ShallowRef<Slice | null>;
  /** Starts again just past a cursor, or at one end of the list. */
  open(from: Cursor | null, direction?: Direction): Promise<void>;
  /** Starts again at the newest entry of a day, or of the nearest day before it. */
  openAt(day: Day): Promise<void>;
  /** Reads the same stretch again. */
  refresh(): Promise<void>;
  onScroll(): Promise<void>;
}

export const keyOf = (entry: Entry): string => String(entry.cursor[1]);

/** Going down from here, the entry itself comes first. */
const justAbove = ({ cursor: [key, tie] }: Entry): Cursor => [key, tie + 0.5];

/**
 * A window that slides over the list by key. A plain virtual list would not do: Chromium caps
 * an element's height, and that ends one near round 262,000.
 */
export function useListWindow(
  scroller: Readonly<Ref<HTMLElement | null>>,
  query: () => Pick<PageRequest, 'filter' | 'order'>,
): ListWindow {
  const slice = shallowRef<Slice | null>(null);
  let latestRequest = 0;
  let loading = false;
  /** While the list is starting again, the slice is the old one, and a refresh must start again too. */
  let reopen: (() => Promise<void>) | null = null;

  async function fetch(
    from: Cursor | null,
    direction: Direction,
    changes: Partial<PageRequest> = {},
  ): Promise<Slice | null> {
    const request = ++latestRequest;
    loading = true;
    const page = await ask('history.page', { ...query(), from, direction, limit: PAGE, ...changes });
    if (request !== latestRequest) return null;
    loading = false;
    if (!page) return null;
    return { ...page, more: { up: from !== null, down: from !== null, [direction]: page.more } };
  }

  async function open(from: Cursor | null, direction: Direction = 'down'): Promise<void> {
    reopen = () => open(from, direction);
    const page = await fetch(from, direction);
    if (!page) return;
    reopen = null;
    slice.value = page;
    await nextTick();
    scroller.value?.scrollTo(0, direction === 'down' ? 0 : scroller.value.scrollHeight);
    await onScroll();
  }

  async function openAt(day: Day): Promise<void> {
    reopen = () => openAt(day);
    // By the day that entries are filed under, which a time cannot tell in another zone.
    const { filter } = query();
    const to = filter.to && filter.to < day ? filter.to : day;
    const page = await fetch(null, 'down', { filter: { ...filter, to }, limit: 1 });
    if (!page) return;
    // A jump to before the first round lands on the oldest.
    await (page.entries.length > 0 ? open(justAbove(page.entries[0])) : open(null, 'up'));
  }

  async function refresh(): Promise<void> {
    if (reopen) return reopen();
    const first = slice.value?.entries[0];
    if (!slice.value || !first) return open(null);
    const from = slice.value.more.up ? justAbove(first) : null;
    const page = await fetch(from, 'down', { limit: Math.max(PAGE, slice.value.entries.length) });
    if (page?.entries.length === 0 && from) return open(null);
    if (page) await replace(page);
  }

  /** Swaps the entries while the ones in sight stay exactly where they are. */
  async function replace(next: Slice): Promise<void> {
    const list = scroller.value;
    const rows = [...(list?.querySelectorAll<HTMLElement>('[data-entry]') ?? [])];
    const anchor = rows.find((row) => row.offsetTop >= (list?.scrollTop ?? 0));
    const before = anchor && list && anchor.offsetTop - list.scrollTop;
    slice.value = next;
    await nextTick();
    if (
      list &&
      anchor?.isConnected &&
      typeof before === 'number' &&
      anchor.offsetTop - list.scrollTop !== before
    ) {
      list.scrollTop = anchor.offsetTop - before;
    }
  }

  async function onScroll(): Promise<void> {
    const list = scroller.value;
    const now = slice.value;
    if (!list || !now || loading || list.clientHeight === 0) return;
    const room = { up: list.scrollTop, down: list.scrollHeight - list.clientHeight - list.scrollTop };
    const direction = (['down', 'up'] as const).find(
      (way) => now.more[way] && room[way] < SCREENS_AHEAD * list.clientHeight,
    );
    if (!direction) return;

    const down = direction === 'down';
    const page = await fetch(now.entries.at(down ? -1 : 0)?.cursor ?? null, direction);
    if (!page) return;
    const joined = down ? [...now.entries, ...page.entries] : [...page.entries, ...now.entries];
    const entries = down ? joined.slice(-MOST_ENTRIES) : joined.slice(0, MOST_ENTRIES);
    const behind = down ? 'up' : 'down';
    await replace({
      entries,
      dayNets: Object.fromEntries(entries.map(({ day }) => [day, page.dayNets[day] ?? now.dayNets[day]])),
      more: { ...page.more, [behind]: now.more[behind] || entries.length < joined.length },
    });
    await onScroll();
  }

  return { slice, open, openAt, refresh, onScroll };
}
