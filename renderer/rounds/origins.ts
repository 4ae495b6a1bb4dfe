import type { Scope } from '@shared/player/history';
import { t } from '../words/language';

export const originChoices = (): [Scope['origin'], string][] => [
  [undefined, t('origin.both')],
  ['played', t('origin.played')],
  ['imported', t('origin.imported')],
];
