import type { Damage, DamagedPart } from '@shared/desktop';

const WORDS: Record<DamagedPart, (count: number) => string> = {
  table: () => 'The round on the table was called off, and any stakes are back in the bankroll.',
  bankroll: () => 'The bankroll was put right from the record of your buy-ins and rounds.',
  settings: () => 'Some settings may be back at their defaults.',
  round: (count) =>
    `${count} ${count === 1 ? 'round was' : 'rounds were'} set aside. The bankroll is unchanged.`,
  ledger: () => 'The record of a buy-in or reset was set aside. The bankroll is unchanged.',
  practice: () => 'Some practice progress was set aside.',
  derived: () => 'Grades and statistics were checked and worked out again.',
};

export const damageInWords = (damage: Damage[]): string =>
  ['Some saved data was damaged.', ...damage.map(({ part, count }) => WORDS[part](count))].join(' ');
