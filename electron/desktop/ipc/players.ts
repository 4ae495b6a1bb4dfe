import type { PLAYER_METHODS } from '@shared/ipc/players';
import { ok } from '@shared/ipc/result';
import { holdingsOf } from '../../store/backup/backups';
import { peek } from '../../store/folder/stand-in';
import type { Desktop } from '../desktop';
import type { Handlers } from './handlers';

export function playerHandlers(desktop: Desktop): Handlers<keyof typeof PLAYER_METHODS> {
  const { household, seat, supervisor, appLanguage } = desktop;
  return {
    'players.add'({ name }) {
      const player = household.add(name, appLanguage.translate);
      desktop.tellOfPlayers();
      return ok(player);
    },
    'players.rename'({ id, name }) {
      household.rename(id, name, appLanguage.translate);
      desktop.tellOfPlayers();
      return ok(null);
    },
    async 'players.switch'({ id }) {
      await seat.switchTo(id);
      return ok(null);
    },
    'players.holdings'({ id }) {
      household.mustKnow(id);
      return ok(
        id === supervisor.player ? holdingsOf(supervisor.db) : peek(household.folderOf(id), holdingsOf),
      );
    },
    async 'players.remove'({ id }) {
      await seat.remove(id).finally(() => desktop.tellOfPlayers());
      return ok(null);
    },
  };
}
