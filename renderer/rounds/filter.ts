import type { Filter } from '@shared/player/history';

export const isFiltering = (filter: Filter): boolean =>
  Object.values(filter).some((value) => value !== undefined);

export const runsBackwards = ({ from, to }: Filter): boolean => Boolean(from && to && from > to);
