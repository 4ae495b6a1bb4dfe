import fs from 'node:fs';
import { join } from 'node:path';
import { say } from '@shared/messages/message';
import type { Translate } from '@shared/messages/translator';
import { refuse } from '@shared/ipc/result';
import { type Player, PLAYERS, sameName, tidyName, whyNotName } from '@shared/player/players';
import type { KioskSettings } from '@shared/player/settings';
import { inEnglish } from '../../refusals/english';
import { RefusalError, refusalError, unlessDiskFails } from '../../refusals/errors';
import { backupNames, databasePath } from '../backup/backups';
import type { Database } from '../base/connection';
import { makeFolder } from '../base/lock';
import { namesIn } from '../base/whole-file';
import {
  createDatabase,
  deleteData,
  type Opening,
  openOrRecover,
  stagedPath,
  sweep,
  takeStaged,
} from '../folder/data-folder';
import type { Packing } from './backup-file';
import { Computer, playerId, type StoredPlayer, type StoredRoster } from './computer';
import { dropSetup } from './released-setup';

type Roster = Pick<StoredRoster, 'players' | 'first'>;

const newPlayerId = (): string => crypto.randomUUID();

/**
 * Who plays on this computer, and where their data lies. Every change is one write of the roster; the files follow
 * in `settle`, which the next launch repeats if this one is killed.
 */
export class Household {
  readonly computer: Computer;
  private roster: Roster;

  /** It only reads. */
  constructor(readonly folder: string) {
    this.computer = new Computer(folder);
    this.roster = this.withUnlisted();
  }

  /** In the order of their coming, and never none. */
  get players(): StoredPlayer[] {
    return this.roster.players;
  }

  get last(): string {
    const { last } = this.computer.read('roster');
    return (this.players.find(({ id }) => id === last) ?? this.players[0]).id;
  }

  /** Somebody with no name goes by their number. */
  named(translate: Translate = inEnglish): Player[] {
    return this.players.map(({ id, name }, at) => ({
      id,
      name: name ?? translate(say('players.unnamed', { number: at + 1 })),
    }));
  }

  idOf(name: string): string {
    const players = this.named();
    const found = players.find((each) => sameName(each.name, name));
    if (found) return found.id;
    const names = players.map((each) => `"${each.name}"`).join(', ');
    throw refusalError('not-found', 'players.unknown', { name, names });
  }

  folderOf(id: string): string {
    return id === this.roster.first ? this.folder : join(this.folder, 'players', id);
  }

  /** What a backup saved by this player holds. */
  packing(host: string): Packing {
    const members = this.players.map((each) => ({
      ...each,
      folder: this.folderOf(each.id),
      host: each.id === host,
    }));
    return { members, kiosk: this.computer.read('kiosk') };
  }

  mustKnow(id: string): void {
    if (!this.has(id)) throw refusalError('not-found', 'players.gone');
  }

  /** Opens a player's database, and notes that they were the last to play. */
  async open(id: string, opening?: Opening): Promise<Database> {
    this.mustKnow(id);
    const folder = this.folderOf(id);
    makeFolder(folder);
    const expected = id !== this.roster.first || id === this.computer.read('roster').first;
    const db = await openOrRecover(folder, { ...opening, expected });
    // A full disk keeps nobody from looking at their data.
    unlessDiskFails(() => {
      this.record({ last: id });
      if (id === this.roster.first) dropSetup(db);
    });
    return db;
  }

  add(typed: string, translate?: Translate): Player {
    if (this.players.length >= PLAYERS.most)
      throw refusalError('not-allowed', 'players.full', { most: PLAYERS.most });
    const player = { id: newPlayerId(), name: this.checkedName(typed, null, translate) };
    try {
      this.makeFolders([player.id]);
      createDatabase(this.folderOf(player.id));
      this.admit([...this.players, player]);
    } finally {
      unlessDiskFails(() => this.settle());
    }
    return player;
  }

  rename(id: string, typed: string, translate?: Translate): void {
    this.mustKnow(id);
    const name = this.checkedName(typed, id, translate);
    this.record({ players: this.players.map((each) => (each.id === id ? { id, name } : each)) });
  }

  /** Who would be left without them. */
  othersThan(id: string): StoredPlayer[] {
    this.mustKnow(id);
    if (this.players.length === 1) throw refusalError('not-allowed', 'players.lastOne');
    return this.players.filter((each) => each.id !== id);
  }

  /** Their database must be closed. */
  remove(id: string): void {
    this.record({ players: this.othersThan(id), unwanted: [...this.computer.read('roster').unwanted, id] });
    this.settle();
  }

  /** Unless a newcomer is then admitted, `settle` takes their folder away again. */
  makeFolders(ids: string[]): void {
    const newcomers = ids.filter((id) => !this.has(id));
    this.record({ unwanted: [...this.computer.read('roster').unwanted, ...newcomers] });
    for (const id of ids) makeFolder(this.folderOf(id));
  }

  /** @param restored those whose staged databases count from now on, along with these settings of the kiosk */
  admit(players: StoredPlayer[], restored: string[] = [], kiosk?: Partial<KioskSettings>): void {
    const unwanted = this.computer.read('roster').unwanted.filter((id) => !players.some((p) => p.id === id));
    this.record({ players, unwanted, restored }, kiosk);
  }

  /** Brings the files into line with the roster. The caller holds the lock, and has closed whatever is to go. */
  settle(): void {
    const { restored, ...roster } = this.computer.read('roster');
    // No damage to the roster may cost a player their files.
    const unwanted = roster.unwanted.filter((id) => !this.has(id));
    if (unwanted.length + restored.length === 0) return;
    const { first } = this.roster;
    for (const folder of restored.map((id) => this.folderOf(id)))
      if (fs.existsSync(stagedPath(folder))) takeStaged(folder);
    for (const id of unwanted) {
      if (id === first) deleteData(this.folder);
      else fs.rmSync(this.folderOf(id), { recursive: true, force: true, maxRetries: 5 });
    }
    this.record({ unwanted: [], restored: [], first: first && unwanted.includes(first) ? null : first });
  }

  /** After a launch: finishes what a kill has cut short, and clears away what it left half written. */
  tidy(): void {
    unlessDiskFails(() => {
      this.settle();
      for (const folder of new Set([this.folder, ...this.players.map(({ id }) => this.folderOf(id))]))
        sweep(folder);
    });
  }

  /** With no changes, it writes again what has been deleted. */
  record(changes: Partial<StoredRoster> = {}, kiosk?: Partial<KioskSettings>): void {
    this.computer.update({ roster: { ...this.roster, ...changes }, kiosk });
    const { players, first } = this.computer.read('roster');
    this.roster = { players, first };
  }

  private has(id: string): boolean {
    return this.players.some((each) => each.id === id);
  }

  private checkedName(typed: string, own: string | null, translate?: Translate): string {
    const name = tidyName(typed);
    // The command line knows the unnamed in English.
    const others = [...this.named(translate), ...this.named()].filter(({ id }) => id !== own);
    const why = whyNotName(
      name,
      others.map((each) => each.name),
    );
    if (why) throw new RefusalError(refuse('bad-request', why));
    return name;
  }

  /** Whoever has data is a player, whatever has become of the list. */
  private withUnlisted(): Roster {
    const { players, first, unwanted } = this.computer.read('roster');
    const unlisted = (id: string): boolean => !unwanted.includes(id) && !players.some((p) => p.id === id);
    const found = namesIn(join(this.folder, 'players')).filter((id) => playerId.safeParse(id).success);
    const unnamed = (id: string): StoredPlayer => ({ id, name: null });
    const all = [...players, ...found.filter(unlisted).sort().map(unnamed)];
    const holdsData = fs.existsSync(databasePath(this.folder)) || backupNames(this.folder).length > 0;
    const own = first ?? (holdsData || all.length === 0 ? newPlayerId() : null);
    const missing = own !== null && (unlisted(own) || all.length === 0);
    return { first: own, players: missing ? [unnamed(own), ...all] : all };
  }
}
