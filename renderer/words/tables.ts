import { sayTable } from '@shared/game/phrases';
import { RULE_NAMES, type RuleName, type Rules, sameRules, tableOf, TABLES } from '@shared/game/rules';
import type { NamedTable } from '@shared/player/settings';
import { shallowRef } from 'vue';
import { t, word } from './language';

/** The player's own, which the table's store keeps in step with the settings. */
export const namedTables = shallowRef<NamedTable[]>([]);

export const namedTable = (rules: Rules): NamedTable | undefined =>
  namedTables.value.find((named) => sameRules(named.rules, rules));

export const isUnnamed = (rules: Rules): boolean => tableOf(rules) === 'custom' && !namedTable(rules);

const differences = (rules: Rules, from: Rules): RuleName[] =>
  RULE_NAMES.filter((name) => rules[name] !== from[name]);

/** ICU's `select` takes no hyphen or sign in a case. */
const asCase = (value: Rules[RuleName]): string => String(value).replace(/\W/g, '');

/** A built-in table's name, or the nearest one's and what differs. No two sets of rules read alike. */
export function describeTable(rules: Rules): string {
  const [nearest] = Object.values(TABLES).sort(
    (a, b) => differences(rules, a).length - differences(rules, b).length,
  );
  const changes = differences(rules, nearest).map((name) =>
    name === 'blackjackPays'
      ? t('differs.blackjackPays', { ratio: rules[name] })
      : name === 'decks' || name === 'splitHands'
        ? t(`differs.${name}`, { count: rules[name] })
        : t(`differs.${name}`, { value: asCase(rules[name]) }),
  );
  const table = sayTable(nearest);
  return changes.length > 0 ? t('custom.name', { table, changes: changes.join(', ') }) : word(table);
}

export const exactTableName = (rules: Rules): string => namedTable(rules)?.name ?? describeTable(rules);
