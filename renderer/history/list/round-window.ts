import type { Day } from '@shared/player/day';
import type { Entry, PageRequest } from '@shared/player/history';
import type { Hundredths } from '@shared/game/money';
import type { Ref } from 'vue';
import { ask } from '../../state/ask';
import { justAbove, type ListWindow, useListWindow } from './window';

type DatedEntry = Entry & { dayNet?: Hundredths };

export interface RoundWindow extends ListWindow<DatedEntry> {
  /** Starts again at the newest entry of a day, or of the nearest day before it. */
  openAt(day: Day): Promise<void>;
}

export function useRoundWindow(
  scroller: Readonly<Ref<HTMLElement | null>>,
  query: () => Pick<PageRequest, 'filter' | 'order'>,
): RoundWindow {
  const list = useListWindow<DatedEntry>(scroller, async (request) => {
    const page = await ask('history.page', { ...query(), ...request });
    return (
      page && {
        ...page,
        entries: page.entries.map((entry) => ({ ...entry, dayNet: page.dayNets[entry.day] })),
      }
    );
  });

  const openAt = (day: Day): Promise<void> =>
    list.openWhere(async () => {
      // By the day that entries are filed under, which a time cannot tell in another zone.
      const { filter, order } = query();
      const to = filter.to && filter.to < day ? filter.to : day;
      const page = await ask('history.page', {
        filter: { ...filter, to },
        order,
        from: null,
        direction: 'down',
        limit: 1,
      });
      const [newest] = page?.entries ?? [];
      // A jump to before the first round lands on the oldest.
      return newest ? [justAbove(newest), 'down'] : [null, 'up'];
    });

  return { ...list, openAt };
}
