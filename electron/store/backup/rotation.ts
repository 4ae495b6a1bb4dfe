import { dayOf } from '@shared/player/day';
import type { BackupRecord } from '@shared/ipc/desktop';

const DAY = 86_400_000;

/** The latest periods of each length keep their first backup. */
const PERIODS = [
  { kept: 4, of: (at: number): number => Math.floor(at / (7 * DAY)) },
  { kept: 6, of: (at: number): number => 12 * new Date(at).getUTCFullYear() + new Date(at).getUTCMonth() },
];
/** By day and not by file, since each restore makes another. */
const DAYS_KEPT = 7;

/**
 * The daily backups that have had their time. Those dated in the future wait their turn, since it
 * may be the clock that is wrong now.
 * @param backups the newest first
 */
export function expired(backups: BackupRecord[], now: number): BackupRecord[] {
  const dailies = backups.filter(({ reason, at }) => reason === 'daily' && at <= now);
  const kept = new Set([
    ...[...Map.groupBy(dailies, ({ at }) => dayOf(at)).values()].slice(0, DAYS_KEPT).flat(),
    ...PERIODS.flatMap(({ kept, of }) =>
      [...Map.groupBy(dailies, ({ at }) => of(at)).values()].slice(0, kept).map((period) => period.at(-1)),
    ),
    dailies.find(({ holds }) => holds?.rounds),
  ]);
  return dailies.filter((backup) => !kept.has(backup));
}
