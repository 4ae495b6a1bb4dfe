import { type Hundredths, MIN_BET, sum } from '@shared/money';
import type { Result } from '@shared/result';
import type { Action, Frame, TableReply, TableView } from '@shared/round';
import { EUROPEAN, type Rules } from '@shared/rules';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import { call } from '../bridge';
import { CHIPS } from '../felt/chips';
import { usePlayback } from '../felt/playback';
import { playSound } from '../felt/sounds';
import { narrate } from '../felt/words';
import { word } from '../words/language';
import { useSettings } from './settings';
import { type BetSlip, NO_BETS, useBetSlip } from './bet-slip';
import { useMessage } from './status';

/** How long winnings lie beside the bet before they are collected, in card-lengths. */
const PAYOUT_LINGERS = 5;

export const FIRST_CHIP = CHIPS[1];

const UNSEATED: TableView = {
  revision: -1,
  rules: EUROPEAN,
  bankroll: 0,
  bets: NO_BETS,
  lastNet: null,
  round: null,
  roundId: null,
};

/** The live table. `committed` is what main holds; everything else is what may be shown of it so far. */
export const useTable = defineStore('table', () => {
  const settings = useSettings();
  const committed = shallowRef(UNSEATED);
  const { view, playing, ...playback } = usePlayback(
    () => settings.pace,
    () => settings.volume,
  );
  const slip = useBetSlip(() => committed.value.bankroll);

  const waiting = ref(false);
  const paying = ref(false);
  const chip = ref(FIRST_CHIP);
  const lastNet = ref<Hundredths | null>(null);
  const { message, complain, refuses } = useMessage();
  const spoken = ref<string[]>([]);
  let payoutTimer: number | undefined;

  const busy = computed(() => waiting.value || playing.value);
  const inRound = computed(() => playing.value || Boolean(committed.value.round?.turn));
  const turn = computed(() => (playing.value ? null : (view.value?.turn ?? null)));
  const broke = computed(() => !inRound.value && committed.value.bankroll < MIN_BET);

  const bankroll = computed(() => {
    const { bankroll, round } = committed.value;
    if (!round || !view.value) return bankroll;
    const beforeTheBets = bankroll - (round.net ?? -round.staked);
    return beforeTheBets + (view.value.net ?? -view.value.staked);
  });

  function sit(table: TableView): void {
    committed.value = table;
    playback.show(table.round);
    paying.value = false;
    message.value = null;
    spoken.value = [];
    catchUp();
  }

  function catchUp(): void {
    const { bets, bankroll, round } = committed.value;
    lastNet.value = committed.value.lastNet;
    if (round?.turn) return;
    const covered = sum(bets) <= bankroll;
    slip.startFrom(covered ? bets : NO_BETS);
    if (!covered && !broke.value) {
      message.value = {
        text: 'The bankroll no longer covers the last bets, so they were cleared.',
        problem: false,
      };
    }
  }

  function onLanded(frame: Frame): void {
    if (frame.event.type === 'bets') spoken.value = [];
    spoken.value.push(narrate(frame));
    if (frame.event.type !== 'settle') return;
    lastNet.value = frame.view.net;
    paying.value = settings.pace > 0;
    clearTimeout(payoutTimer);
    payoutTimer = window.setTimeout(() => (paying.value = false), PAYOUT_LINGERS * settings.pace);
  }

  /** Gives null, or why the table did not move. */
  async function send(request: (revision: number) => Promise<Result<TableReply>>): Promise<string | null> {
    waiting.value = true;
    const reply = await request(committed.value.revision);
    if (!reply.ok && reply.code === 'stale') {
      const current = await call('table.view');
      if (current.ok) sit(current.value);
    }
    waiting.value = false;
    if (!reply.ok) {
      complain(word(reply.why));
      return word(reply.why);
    }
    const { table, frames } = reply.value;
    if (frames.length === 0) {
      // A change of table or of bankroll keeps the bets being placed. A spent bankroll could place none.
      sit(broke.value ? table : { ...table, bets: slip.amounts.value });
    } else {
      message.value = null;
      committed.value = table;
      await playback.play(frames, onLanded);
      catchUp();
    }
    return null;
  }

  function editBets(edit: (slip: BetSlip) => string | null): void {
    if (refuses(() => (inRound.value ? 'Bets are closed until this round is over.' : null))) return;
    if (busy.value) return;
    const problem = edit(slip);
    if (problem) return complain(problem);
    message.value = null;
    paying.value = false;
    playback.show(null);
    playSound('chip', settings.volume);
  }

  return {
    committed,
    rules: computed(() => committed.value.rules),
    view,
    turn,
    busy,
    playing,
    inRound,
    paying,
    broke,
    bankroll,
    lastNet,
    bets: slip.amounts,
    canUndo: slip.canUndo,
    chip,
    message,
    spoken,
    sit,
    skip: playback.skip,
    complain,
    refuses,
    editBets,
    deal: () => send((revision) => call('table.deal', { revision, bets: slip.amounts.value })),
    act: (action: Action, advised: boolean) =>
      send((revision) => call('table.act', { revision, action, advised })),
    setRules: (rules: Rules) => send((revision) => call('table.setRules', { revision, rules })),
    buyIn: () => send((revision) => call('table.buyIn', { revision })),
    reset: () => send((revision) => call('table.reset', { revision })),
  };
});
