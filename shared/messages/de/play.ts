import type { play as english } from '../en/play';
import type { Translation } from '../message';

export const play: Translation<typeof english> = {
  'keyCap.Space': 'Leertaste',
  'keyCap.Escape': 'Esc',
  'keyCap.Home': 'Pos1',
  'keyCap.End': 'Ende',
};
