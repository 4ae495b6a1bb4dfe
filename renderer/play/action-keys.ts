import { type Action, ACTIONS } from '@shared/game/actions';
import type { KeyMap } from '../ui/keys';
import { bind, keyOf } from '../ui/shortcuts';

export const ACTION_KEYS = Object.fromEntries(ACTIONS.map((action) => [action, keyOf(action)])) as Record<
  Action,
  string
>;

export const actionKeyMap = (press: (action: Action) => unknown): KeyMap =>
  bind(Object.fromEntries(ACTIONS.map((action) => [action, () => press(action)])));
