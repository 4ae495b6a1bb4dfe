import { UP_CARDS } from '@shared/game/chart';
import { kindOf, numberOf, type RuleOfThumb } from '@shared/game/thumb';
import { t, wording } from '../../words/language';

/** A hand of 21 ends by itself, so a rule that reaches this total is open-ended. */
const HIGHEST_ROW = 20;

function endsOf(numbers: number[]): { shape: 'one' | 'two' | 'run'; from: string; to: string } {
  const shape = numbers.length === 1 ? 'one' : numbers.length === 2 ? 'two' : 'run';
  return { shape, from: String(numbers[0]), to: String(numbers.at(-1)) };
}

function handsInWords({ rows, action }: RuleOfThumb): string {
  if (action === 'split') {
    const pairs = rows.map((row) => t('thumb.pair', { points: String(numberOf(row)) }));
    return new Intl.ListFormat(wording.value.language).format(pairs);
  }
  const totals = rows.filter((row) => kindOf(row) !== 'pair').map(numberOf);
  const { shape, ...ends } = endsOf(totals);
  const open = shape !== 'one' && totals.includes(HIGHEST_ROW);
  const values = { kind: kindOf(rows[0]), ...ends };
  return t(`thumb.totals.${open ? 'upwards' : shape}`, values);
}

export function ruleInWords(rule: RuleOfThumb): string {
  const { shape, ...ends } = endsOf(rule.ups);
  return t(`thumb.${rule.action}`, {
    hands: handsInWords(rule),
    ups: t(`thumb.ups.${shape}`, ends),
    always: String(rule.ups.length === UP_CARDS.length),
  });
}
