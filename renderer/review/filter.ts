import type { Filter } from '@shared/history';

export const isFiltering = (filter: Filter): boolean =>
  Object.values(filter).some((value) => value !== undefined);
