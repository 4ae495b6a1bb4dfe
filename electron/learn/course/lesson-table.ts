import { randomInt } from 'node:crypto';
import type { Card } from '@shared/game/cards';
import type { LessonMove, Stack } from '@shared/game/lessons';
import { BUY_IN } from '@shared/game/money';
import { ok, refuse, type Result } from '@shared/ipc/result';
import type { TableReply } from '@shared/game/round';
import type { Action } from '@shared/game/actions';
import type { Rules } from '@shared/game/rules';
import type { Analyser } from '../../analysis/analyser';
import { type RandomBelow, shuffledDeck } from '../../engine/shuffle';
import { freshTable } from '../../table/state';
import { Table } from '../../table/table';
import { LESSON_BETS, stackedShoe } from '../hands/stacking';

/** Deals the course's rounds through the real table, and stores nothing. */
export class LessonTable {
  private table: Table | null = null;

  constructor(
    private readonly analyser: Pick<Analyser, 'advise'>,
    private readonly random: RandomBelow = (limit) => randomInt(limit),
  ) {}

  deal(rules: Rules, stack: Stack): Promise<Result<LessonMove>> {
    // Revisions count on from the round before, so that a late answer to that one is refused.
    const revision = this.table?.view().revision ?? 0;
    const shuffle = (decks: number): Card[] => stackedShoe(rules, stack, shuffledDeck(this.random, decks));
    this.table = new Table({ ...freshTable(rules, BUY_IN), revision }, () => undefined, shuffle);
    return this.advised(this.table, this.table.deal(revision, LESSON_BETS));
  }

  async act(revision: number, action: Action): Promise<Result<LessonMove>> {
    if (!this.table) return refuse('out-of-turn', 'refusal.noHand');
    return this.advised(this.table, this.table.act(revision, action));
  }

  private async advised(table: Table, reply: Result<TableReply>): Promise<Result<LessonMove>> {
    if (!reply.ok) return reply;
    const position = table.position(reply.value.table.revision);
    return ok({ ...reply.value, advice: position.ok ? await this.analyser.advise(position.value) : null });
  }
}
