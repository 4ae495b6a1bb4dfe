// A checksum vouches for a row from then on. So a row from before there were any gets one only if it holds up now.
import { isMistake } from '@shared/game/advice';
import { startOfDay } from '@shared/player/day';
import { foldRound } from '../../engine/round';
import { roundNet } from '../../engine/settlement';
import { fromJson, ifSound, TIMES } from '../base/checks';
import { checksum } from '../base/checksums';
import { decodeActions, decodeGrades, storedDay, ZONE_MARGIN } from '../base/codes';
import type { Database } from '../base/connection';
import { storedRecord } from '../history/rounds';

type Text = string | null;

function replays(
  ...[id, playedAt, rules, spareRules, bankroll, bets, cards, actions, advised, dealt, net]: unknown[]
): boolean {
  const columns = {
    id,
    playedAt,
    bankroll,
    bets: fromJson(bets),
    deck: String(cards).match(/..?/gs),
    ...(dealt !== null && { dealt: fromJson(dealt) ?? null }),
    actions: decodeActions(String(actions)),
    advised: fromJson(advised),
  };
  return [rules, spareRules].some((json) => {
    const record = storedRecord.safeParse({ ...columns, rules: fromJson(json) }).data;
    const folded = record && foldRound(record, record.actions);
    if (!record || !folded?.ok) return false;
    const round = folded.value;
    const whole = round.settled && round.drawn === record.deck.length && roundNet(round) === net;
    return whole && record.advised.every((index) => index < record.actions.length);
  });
}

function isDayOf(stored: unknown, time: number): boolean {
  const day = storedDay.safeParse(stored).data;
  if (!day || !(time >= TIMES.first && time <= TIMES.last)) return false;
  const sinceMidnight = time - startOfDay(day);
  return sinceMidnight >= -ZONE_MARGIN && sinceMidnight <= 24 * 3600_000 + ZONE_MARGIN;
}

function gradesFit(letters: Text, bytes: unknown, cost: number): boolean {
  if (bytes === null) return cost === 0;
  const actions = decodeActions(String(letters));
  const grades = Buffer.isBuffer(bytes) ? ifSound(() => decodeGrades(bytes)) : null;
  return (
    grades?.length === actions.length &&
    grades.every(({ values }, index) => actions[index] in values) &&
    grades.some(({ grade }) => isMistake(grade)) === cost > 0 &&
    cost >= 0 &&
    cost < Number.MAX_SAFE_INTEGER
  );
}

/** Gives the third migration its SQL functions. */
export function offerFirstChecksums(db: Database, onProgress: (done: number) => void): void {
  let seen = 0;
  db.function('checksum', { varargs: true }, checksum);
  db.function('is_day_of', (day, time) => Number(isDayOf(day, time as number)));
  db.function('grades_fit', (actions, grades, cost) =>
    Number(gradesFit(actions as Text, grades, cost as number)),
  );
  db.function('replays', { varargs: true }, (total, ...columns) => {
    if (seen++ % 500 === 0) onProgress(seen / (total as number));
    return Number(replays(...columns));
  });
}
