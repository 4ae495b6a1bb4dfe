import { type Message, say } from '@shared/messages/message';
import { sayTable } from '@shared/game/phrases';
import { type Rules, sameRules, tableOf, TABLES } from '@shared/game/rules';
import { CUSTOM_TABLES } from '@shared/player/settings';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { useSettings } from '../state/settings';
import { isBlank, overflowOf } from '../ui/typed-text';
import { t, word } from '../words/language';
import { givenName } from '../words/tables';

export interface TableNaming {
  typed: string;
  readonly kept: string | undefined;
  readonly problem: Message | null;
  /** False if the name is refused. */
  keep(): Promise<boolean>;
  /** Leaves the name in the field, so that keeping it again undoes this. */
  remove(): Promise<void>;
}

/** A table is its rules, so they have one name at most, and a name stands for one set of them. */
export function useTableNaming(rules: () => Rules): TableNaming {
  const settings = useSettings();
  const kept = computed(() => givenName(rules()));
  const typed = ref(kept.value ?? '');
  const problem = shallowRef<Message | null>(null);
  const others = computed(() =>
    settings.values.customTables.filter((each) => !sameRules(each.rules, rules())),
  );

  // A new name outlasts a change of options. A kept one goes with its table.
  watch([rules, kept], ([now, name], [before, nameBefore]) => {
    if (now !== before && (name ?? nameBefore)) typed.value = name ?? '';
  });
  watch([rules, typed], () => (problem.value = null));

  function whyNot(name: string): Message | null {
    if (tableOf(rules()) !== 'custom') return say('naming.builtIn', { table: sayTable(rules()) });
    if (name === '') return say('naming.empty');
    if (isBlank(name)) return say('text.unseen');
    if (overflowOf(name, CUSTOM_TABLES.nameLength))
      return say('text.tooLong', { most: CUSTOM_TABLES.nameLength });
    const taken = [
      t('table.custom'),
      ...Object.values(TABLES).map((each) => word(sayTable(each))),
      ...others.value.map((each) => each.name),
    ];
    if (taken.some((each) => each.localeCompare(name, undefined, { sensitivity: 'accent' }) === 0))
      return say('naming.taken', { name });
    return others.value.length < CUSTOM_TABLES.most ? null : say('naming.full', { most: CUSTOM_TABLES.most });
  }

  async function keep(): Promise<boolean> {
    const name = typed.value.trim();
    problem.value = whyNot(name);
    if (problem.value) return false;
    const all = settings.values.customTables;
    const place = all.findIndex((each) => sameRules(each.rules, rules()));
    await settings.update({
      customTables: all.toSpliced(place < 0 ? all.length : place, 1, { name, rules: rules() }),
    });
    return kept.value === name;
  }

  return reactive({
    typed,
    kept,
    problem,
    keep,
    remove: () => settings.update({ customTables: others.value }),
  });
}
