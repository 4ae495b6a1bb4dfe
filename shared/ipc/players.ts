import * as z from 'zod/mini';
import type { Player } from '../player/players';
import type { BackupRecord } from './desktop';
import { method, returns } from './method';

const id = z.string();
const name = z.string();

export const PLAYER_METHODS = {
  /** The player at the table stays there. */
  'players.add': method('owner', z.strictObject({ name }), returns<Player>()),
  'players.rename': method('owner', z.strictObject({ id, name }), returns<null>()),
  /** The page then loads anew. */
  'players.switch': method('owner', z.strictObject({ id }), returns<null>()),
  /** What removing them would cost. */
  'players.holdings': method('owner', z.strictObject({ id }), returns<BackupRecord['holds']>()),
  'players.remove': method('owner', z.strictObject({ id }), returns<null>()),
};
