import { type Action, ACTIONS } from '@shared/game/actions';
import type { KeyMap } from '../ui/keys';
import { buttonFor } from '../ui/presses/controls';
import { signTooSoon } from '../ui/presses/signs';
import { bind, keyOf } from '../ui/shortcuts';

export const actionKeyMap = (press: (action: Action) => unknown): KeyMap =>
  bind(Object.fromEntries(ACTIONS.map((action) => [action, () => press(action)])));

export const tooSoon = (action: Action): void => signTooSoon(buttonFor(keyOf(action)));
