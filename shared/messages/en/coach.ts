export const coach = {
  'kind.hard': 'Hard',
  'kind.soft': 'Soft',
  'kind.pair': 'Pairs',
  'chart.ace': 'A',
  'chart.insuranceShort': 'Ins.',
  'row.insurance': 'Insurance',
  'row.hard': 'Hard {total}',
  'row.soft': 'Soft {total}',
  'chart.cell': '{row} against {up, select, 1 {an ace} other {{up}}}',
} as const;
