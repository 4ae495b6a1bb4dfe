import { type Rules, rulesKey } from '@shared/rules';
import { computed, type ComputedRef } from 'vue';
import { useShell } from '../shell/store';
import { exactTableName } from '../table/rule-words';
import { ask } from '../ui/notices';
import { useQuery } from '../ui/query';

/** The tables in the history as choices, the most played first, and then any of `also` that are not. */
export function useTableChoices(also: () => (Rules | undefined)[]): ComputedRef<[Rules, string][]> {
  const shell = useShell();
  const played = useQuery(
    () => shell.historyVersion,
    () => ask('history.tables'),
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
