import { type Message, say } from '@shared/messages/message';
import { type Rules, sameRules, TABLES } from '@shared/game/rules';
import { CUSTOM_TABLES, type NamedTable } from '@shared/player/settings';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { useSettings } from './settings';
import { useTable } from './table';
import { isBlank, overflowOf } from '../ui/typed-text';
import { t } from '../words/language';
import { describeTable, namedTables } from '../words/tables';

/** A table is its rules, so they have one name at most, and a name stands for one set of them. */
export function whyNotKeep({ name, rules }: NamedTable, replaced?: NamedTable): Message | null {
  const own = namedTables.value.filter((each) => each !== replaced);
  const others = [
    ...own,
    ...Object.values(TABLES).map((each) => ({ name: describeTable(each), rules: each })),
  ];
  const twin = others.find((each) => sameRules(each.rules, rules));
  if (twin) return say('naming.twin', { table: twin.name });
  if (name === '') return say('naming.empty');
  if (isBlank(name)) return say('text.unseen');
  if (overflowOf(name, CUSTOM_TABLES.nameLength))
    return say('text.tooLong', { most: CUSTOM_TABLES.nameLength });
  const taken = [t('table.custom'), ...others.map((each) => each.name)];
  if (taken.some((each) => each.localeCompare(name, undefined, { sensitivity: 'accent' }) === 0))
    return say('naming.taken', { name });
  return own.length < CUSTOM_TABLES.most ? null : say('naming.full', { most: CUSTOM_TABLES.most });
}

/** Changes to the player's own tables. They can be undone, the last first, until the app is closed. */
export const useTableChanges = defineStore('table-changes', () => {
  const [settings, table] = [useSettings(), useTable()];
  const changes = shallowRef<{ before: NamedTable[]; old?: NamedTable; next?: NamedTable }[]>([]);

  /** An edited table that was in view stays in view. False if it could not be stored. */
  async function store(customTables: NamedTable[], from?: Rules, to?: Rules): Promise<boolean> {
    const follows = from && to && sameRules(from, table.rules);
    await settings.update({ customTables, ...(follows && { table: to }) });
    return namedTables.value === customTables;
  }

  /** With no `old` table it adds one, and with no `next` it deletes one. */
  async function replace(old?: NamedTable, next?: NamedTable): Promise<boolean> {
    const before = namedTables.value;
    const after = before.toSpliced(old ? before.indexOf(old) : before.length, 1, ...(next ? [next] : []));
    const stored = await store(after, old?.rules, next?.rules);
    if (stored) changes.value = [...changes.value, { before, old, next }];
    return stored;
  }

  const last = computed(() => changes.value.at(-1));

  async function undo(): Promise<void> {
    const change = last.value;
    if (change && (await store(change.before, change.next?.rules, change.old?.rules)))
      changes.value = changes.value.filter((each) => each !== change);
  }

  return { last, replace, undo };
});
