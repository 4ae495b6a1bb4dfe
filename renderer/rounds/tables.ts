import type { Scope } from '@shared/player/history';
import { type Rules, rulesKey } from '@shared/game/rules';
import { computed, type ComputedRef } from 'vue';
import { useShell } from '../state/shell';
import { exactTableName } from '../words/tables';
import { ask } from '../state/ask';
import { useQuery } from '../ui/query';

/** The tables with rounds in `scope` as choices, the most played first, and then any others of `also`. */
export function useTableChoices({
  scope = () => ({}),
  also = () => [],
}: {
  scope?: () => Scope;
  also?: () => (Rules | undefined)[];
}): ComputedRef<[Rules, string][]> {
  const shell = useShell();
  const played = useQuery(
    () => [scope(), shell.historyVersion],
    () => ask('history.tables', scope()),
    { keep: true },
  );
  return computed(() => {
    const tables = [...(played.value ?? []), ...also().filter((rules) => rules !== undefined)];
    return [...new Map(tables.map((rules) => [rulesKey(rules), rules])).values()].map((rules) => [
      rules,
      exactTableName(rules),
    ]);
  });
}
