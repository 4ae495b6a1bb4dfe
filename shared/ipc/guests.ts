import * as z from 'zod/mini';
import { strictObject as object } from 'zod/mini';
import type { Advice, Verdict } from '../game/advice';
import type { Day } from '../player/day';
import type { Language, Wording } from '../messages/languages';
import type { Message } from '../messages/message';
import { method, returns } from './method';
import { type Hundredths, sum } from '../game/money';
import { lostByGivingUp } from '../game/payouts';
import type { HandView, RoundView, TableReply } from '../game/round';
import { EUROPEAN_SHOE } from '../game/rules';
import { language } from './schemas';

export const CHALLENGE_ROUNDS = 10;

/** The table that a kiosk's is compared with. */
export const CASINO = EUROPEAN_SHOE;

/** With best play, as shares of the bets. */
export interface Edges {
  here: number;
  casino: number;
}

export interface Standing {
  /** Guests with the same score share a place. */
  place: number;
  shared: boolean;
  guests: number;
}

function lostAlready({ score, stake }: HandView): Hundredths {
  if (score?.status === 'bust') return stake;
  return score?.status === 'given-up' ? lostByGivingUp(stake) : 0;
}

/** What a guest who leaves an unfinished round is not handed back. */
export const lostSoFar = ({ hands }: RoundView): Hundredths => sum(hands.map(lostAlready));

/** What a guest's challenge comes to so far. */
export interface Ending {
  /** The finished ones. */
  rounds: number;
  net: Hundredths;
  /** `edge` − `mistakes` + `luck` is the net exactly. */
  split: { edge: Hundredths; mistakes: Hundredths; luck: Hundredths };
  decisions: { all: number; right: number; hinted: number };
  /** The percentage of all decisions that were right without a hint. Null if there were none. */
  score: number | null;
  /** Only a whole challenge has one. */
  rank: Standing | null;
  costliest: { view: RoundView; advice: Advice; verdict: Verdict } | null;
}

export interface GuestDay {
  day: Day;
  /** By the language of their first round. */
  guests: Partial<Record<Language, number>>;
  rounds: number;
  /** Those played to the end. */
  challenges: number;
}

const nothing = z.undefined();

export const GUEST_METHODS = {
  /** The words of a language that the kiosk offers. */
  'kiosk.wording': method('kiosk', object({ language }), returns<Wording>()),
  'kiosk.chooseLanguage': method('kiosk', object({ language }), returns<null>()),
  'kiosk.edges': method('kiosk', nothing, returns<Edges>()),
  /** The opening bets of the guest's finished rounds, added up. */
  'kiosk.betSoFar': method('kiosk', nothing, returns<Hundredths>()),
  /** Fresh credits in a challenge, so that bad luck ends none early. */
  'kiosk.buyIn': method('kiosk', object({ revision: z.int() }), returns<TableReply>()),
  'kiosk.ending': method('kiosk', nothing, returns<Ending>()),
  'kiosk.bestScore': method('kiosk', nothing, returns<number | null>()),
  /** The newest first. */
  'kiosk.days': method('operator', nothing, returns<GuestDay[]>()),
  /** Null unless some of the counts are in memory only. */
  'kiosk.whyUnsaved': method('operator', nothing, returns<Message | null>()),
  'kiosk.exportDays': method('operator', nothing, returns<{ path: string }>()),
};
