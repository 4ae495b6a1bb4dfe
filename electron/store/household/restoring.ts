import fs from 'node:fs';
import { PLAYERS, sameName } from '@shared/player/players';
import type { KioskSettings } from '@shared/player/settings';
import { refusalError, refusalFor, unlessDiskFails } from '../../refusals/errors';
import { type Check, removeDatabase } from '../backup/backups';
import { withReader } from '../base/connection';
import { partialPath } from '../base/whole-file';
import { stagedPath } from '../folder/data-folder';
import { badBackup, keepReplaced, stageBackup } from '../folder/restore';
import { storedFields } from '../state/preferences';
import { dropOthers, type Member, membersOf, portable, unpack } from './backup-file';
import type { StoredPlayer } from './computer';
import type { Household } from './household';

/** Where one database of a backup goes. `packed` is its id in the file, or null for the file's own. */
export interface Destination {
  folder: string;
  packed: string | null;
}

export interface Staged {
  kiosk: Partial<KioskSettings>;
  /** Where replaced data was set aside, if it was too damaged to become a backup. */
  aside: string | null;
}

const namesakes = (a: StoredPlayer, b: StoredPlayer): boolean =>
  a.name === null || b.name === null ? a.name === b.name : sameName(a.name, b.name);

/** Whom each member replaces: the same player, or else their namesake. A lone player with no name makes way for the first. */
function counterparts(members: Member[], here: StoredPlayer[]): Map<Member, StoredPlayer> {
  const pairs = new Map<Member, StoredPlayer>();
  const tests: (typeof namesakes)[] = [
    (member, player) => member.id === player.id,
    namesakes,
    (_, player) => here.length === 1 && player.name === null,
  ];
  for (const fits of tests) {
    for (const member of members.filter((each) => !pairs.has(each))) {
      const taken = [...pairs.values()];
      const player = here.find((each) => !taken.includes(each) && fits(member, each));
      if (player) pairs.set(member, player);
    }
  }
  return pairs;
}

/** The household after the restore, with each member's id in it. Nobody is removed, and whoever is here keeps their name. */
function merged(members: Member[], here: StoredPlayer[]): { players: StoredPlayer[]; ids: string[] } {
  const pairs = counterparts(members, here);
  const players = here.map((player) => ({ ...player }));
  const ids = members.map((member) => {
    const { id } = pairs.get(member) ?? member;
    if (!pairs.has(member)) players.push({ id, name: null });
    const player = players.find((each) => each.id === id) as StoredPlayer;
    // A name that somebody else has taken since cannot be given twice.
    if (!players.some((each) => namesakes(each, member))) player.name ??= member.name;
    return id;
  });
  if (players.length > PLAYERS.most)
    throw refusalError('not-allowed', 'players.tooManyToRestore', {
      count: players.length,
      most: PLAYERS.most,
    });
  return { players, ids };
}

/** The slow half of a restore, for a worker: checks and copies every database, and then keeps what they will replace. */
export async function stageRestore(file: string, destinations: Destination[], mend: Check): Promise<Staged> {
  const check: Check = (copy) => {
    dropOthers(copy);
    mend(copy);
  };
  // The file's own goes first, since checking it vouches for the pieces of the others.
  for (const { folder } of destinations.filter(({ packed }) => !packed))
    await stageBackup(folder, file, check);
  for (const { folder, packed } of destinations) {
    if (!packed) continue;
    const unpacked = partialPath(`${stagedPath(folder)}.unpacked`);
    try {
      unpack(file, packed, unpacked);
      await stageBackup(folder, unpacked, check);
    } catch (error) {
      throw refusalFor(error).code === 'bad-file' ? badBackup(file) : error;
    } finally {
      removeDatabase(unpacked);
    }
  }
  let aside: string | null = null;
  for (const { folder } of destinations) aside = (await keepReplaced(folder)) ?? aside;
  return { aside, kiosk: portable(withReader(file, (db) => storedFields(db, 'kiosk'))) };
}

/**
 * Restores a household's backup to its players, or one player's to `current`. It counts from the moment that this
 * returns, for all or none; `settle` then moves the databases into place, once they are closed.
 */
export async function restore(
  household: Household,
  current: string,
  file: string,
  stage: (file: string, destinations: Destination[]) => Promise<Staged>,
): Promise<Staged> {
  const members = membersOf(file);
  const here = household.players;
  const { players, ids } = members ? merged(members, here) : { players: here, ids: [current] };
  const destinations = ids.map((id, at) => ({
    folder: household.folderOf(id),
    packed: !members || members[at].host ? null : members[at].id,
  }));
  household.settle();
  try {
    household.makeFolders(ids);
    const staged = await stage(file, destinations);
    household.admit(players, ids, staged.kiosk);
    return staged;
  } catch (error) {
    unlessDiskFails(() => {
      for (const { folder } of destinations) fs.rmSync(stagedPath(folder), { force: true });
      household.settle();
    });
    throw error;
  }
}
