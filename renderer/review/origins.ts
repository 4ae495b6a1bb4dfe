import type { Scope } from '@shared/history';

export const ORIGINS: [Scope['origin'], string][] = [
  [undefined, 'Played and imported'],
  ['played', 'Played here'],
  ['imported', 'Imported'],
];
