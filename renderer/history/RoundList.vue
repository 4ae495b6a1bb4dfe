<script setup lang="ts">
import { type Day, endOfDay, startOfDay } from '@shared/day';
import type { Entry, Filter, LedgerKind, Order, RoundEntry } from '@shared/history';
import { computed, useTemplateRef, watch } from 'vue';
import { clockTime, credits, longDate, signedCredits, toneOf } from '../format';
import { useShell } from '../shell/store';
import { ask } from '../ui/notices';
import RoundRow from './RoundRow.vue';
import { keyOf, useListWindow } from './window';

const { filter, order } = defineProps<{ filter: Filter; order: Order }>();
const emit = defineEmits<{ open: [entry: RoundEntry] }>();

const LEDGER_WORDS: Record<LedgerKind, (amount: number) => string> = {
  'buy-in': (amount) => `Bought in for ${credits(amount)}`,
  reset: (amount) => `Bankroll reset (${signedCredits(amount)})`,
  'carried-forward': (amount) => `History erased, ${credits(amount)} carried forward`,
};

const shell = useShell();
const scroller = useTemplateRef('scroller');
const { slice, open, refresh, onScroll } = useListWindow(scroller, () => ({ filter, order }));
const entries = computed(() => slice.value?.entries ?? []);

watch(
  () => JSON.stringify([filter, order]),
  () => open(null),
  { immediate: true },
);
watch(() => shell.historyVersion, refresh);

const startsDay = (entry: Entry, index: number): boolean =>
  order === 'newest' && entry.day !== entries.value[index - 1]?.day;

async function toggleStar({ id, starred }: RoundEntry): Promise<void> {
  await ask('history.mark', { id, starred: !starred });
  await refresh();
}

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

defineExpose({ refresh, jumpTo: (day: Day) => open([endOfDay(day), Number.MAX_SAFE_INTEGER]) });
</script>

<template>
  <div
    ref="scroller"
    class="list"
    tabindex="0"
    role="region"
    aria-label="Rounds"
    data-home
    @scroll.passive="onScroll"
    @keydown="onKey"
  >
    <ul>
      <template v-for="(entry, index) in entries" :key="keyOf(entry)">
        <li v-if="startsDay(entry, index)" class="day row">
          <h2>{{ longDate(startOfDay(entry.day)) }}</h2>
          <span v-if="slice?.dayNets[entry.day] !== undefined" class="push-right small">
            <span class="quiet">Day’s net </span>
            <b :class="toneOf(slice.dayNets[entry.day])">{{ signedCredits(slice.dayNets[entry.day]) }}</b>
          </span>
        </li>
        <RoundRow
          v-if="entry.kind === 'round'"
          data-entry
          :entry
          :dated="order !== 'newest'"
          @open="emit('open', entry)"
          @star="toggleStar(entry)"
        />
        <li v-else class="ledger quiet small" data-entry>
          <time>{{ clockTime(entry.at) }}</time> {{ LEDGER_WORDS[entry.kind](entry.amount) }}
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
  width: 7.9rem;
}
</style>
