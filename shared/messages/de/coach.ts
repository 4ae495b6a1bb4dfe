import type { coach as english } from '../en/coach';
import type { Translation } from '../message';

export const coach: Translation<typeof english> = {
  'kind.hard': 'Hart',
  'kind.soft': 'Weich',
  'kind.pair': 'Paare',
  'chart.ace': 'A',
  'chart.insuranceShort': 'Vers.',
  'row.insurance': 'Versicherung',
  'row.hard': 'Harte {total}',
  'row.soft': 'Weiche {total}',
  'chart.cell': '{row} gegen {up, select, 1 {ein Ass} other {{up}}}',
};
