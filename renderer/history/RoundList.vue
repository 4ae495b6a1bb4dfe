<script setup lang="ts">
import { type Day, startOfDay } from '@shared/day';
import type { Entry, Filter, LedgerKind, Order } from '@shared/history';
import { computed, useTemplateRef, watch } from 'vue';
import { credits, longDate, signedCredits, toneOf } from '../words/format';
import { t } from '../words/language';
import { markRound } from './marks';
import RoundRow from './RoundRow.vue';
import { timeOf } from './when';
import { keyOf, useListWindow } from './window';

/** The list opens at `day`, and is read again when `version` changes. */
const { filter, order, day, version } = defineProps<{
  filter: Filter;
  order: Order;
  day?: Day;
  version: number;
}>();
const emit = defineEmits<{ open: [id: string] }>();

const ledgerText = (kind: LedgerKind, amount: number): string =>
  t(`ledger.${kind}`, {
    amount: (kind === 'reset' || kind === 'correction' ? signedCredits : credits)(amount),
  });

const scroller = useTemplateRef('scroller');
const { slice, open, openAt, refresh, onScroll } = useListWindow(scroller, () => ({ filter, order }));
const entries = computed(() => slice.value?.entries ?? []);

watch(
  () => JSON.stringify([filter, order, day]),
  () => (day ? openAt(day) : open(null)),
  { immediate: true },
);
watch(() => version, refresh);

const startsDay = (entry: Entry, index: number): boolean =>
  order === 'newest' && entry.day !== entries.value[index - 1]?.day;

const rowButtons = (): HTMLElement[] => [...(scroller.value?.querySelectorAll<HTMLElement>('.open') ?? [])];

async function onKey(event: KeyboardEvent): Promise<void> {
  if (!['ArrowDown', 'ArrowUp', 'Home', 'End'].includes(event.key)) return;
  event.preventDefault();
  if (event.key === 'Home' || event.key === 'End') {
    await open(null, event.key === 'Home' ? 'down' : 'up');
    return rowButtons()
      .at(event.key === 'Home' ? 0 : -1)
      ?.focus();
  }
  const rows = rowButtons();
  const at = rows.findIndex((row) => row.parentElement?.contains(event.target as Node));
  const firstInSight = rows.find((row) => row.offsetTop >= (scroller.value?.scrollTop ?? 0));
  (at < 0 ? firstInSight : rows[at + (event.key === 'ArrowDown' ? 1 : -1)])?.focus();
}
</script>

<template>
  <div
    ref="scroller"
    class="list"
    tabindex="0"
    role="region"
    :aria-label="t('history.rounds')"
    data-home
    @scroll.passive="onScroll"
    @keydown="onKey"
  >
    <ul>
      <template v-for="(entry, index) in entries" :key="keyOf(entry)">
        <li v-if="startsDay(entry, index)" class="day row">
          <h2>{{ longDate(startOfDay(entry.day)) }}</h2>
          <span v-if="slice?.dayNets[entry.day] !== undefined" class="push-right small">
            <span class="quiet">{{ t('history.dayNet') }}</span>{{ ' ' }}
            <b :class="toneOf(slice.dayNets[entry.day])">{{ signedCredits(slice.dayNets[entry.day]) }}</b>
          </span>
        </li>
        <RoundRow
          v-if="entry.kind === 'round'"
          data-entry
          :entry
          :dated="order !== 'newest'"
          @open="emit('open', entry.id)"
          @star="markRound({ id: entry.id, starred: !entry.starred })"
        />
        <li v-else class="ledger quiet small" data-entry>
          <time>{{ timeOf(entry) }}</time> {{ ledgerText(entry.kind, entry.amount) }}
        </li>
      </template>
    </ul>
    <slot />
  </div>
</template>

<style scoped>
.list {
  position: relative;
  flex: 1;
  padding: 0 0.9rem;
  overflow: hidden auto;
  overflow-anchor: none;
  outline-offset: -2px;
}

ul {
  padding: 0;
  list-style: none;
}

.day {
  position: sticky;
  top: 0;
  z-index: 1;
  height: 2.5rem;
  padding: 0 2.6rem 0 0.7rem;
  border-bottom: 1px solid var(--line);
  background: var(--ground);
}

h2 {
  color: var(--accent);
  font-size: 0.95rem;
}

.ledger {
  padding: 0.6rem 0.7rem;
  border-bottom: 1px solid var(--line);
}

time {
  display: inline-block;
  min-width: 7.9rem;
}
</style>
