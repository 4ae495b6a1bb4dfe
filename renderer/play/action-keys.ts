import { type Action, ACTIONS } from '@shared/round';
import type { KeyMap } from '../ui/keys';

export const ACTION_KEYS: Record<Action, string> = {
  hit: 'Space',
  stand: 'S',
  double: 'D',
  split: 'P',
  surrender: 'G',
  insure: 'I',
  decline: 'N',
};

export const actionKeyMap = (press: (action: Action) => unknown): KeyMap =>
  Object.fromEntries(ACTIONS.map((action) => [ACTION_KEYS[action].toLowerCase(), () => press(action)]));
