<script setup lang="ts">
import { type Day, startOfDay } from '@shared/player/day';
import type { Entry, Filter, LedgerKind, Order } from '@shared/player/history';
import { computed, shallowRef, watch } from 'vue';
import { credits, longDate, signedCredits, toneOf } from '../../words/format';
import { t } from '../../words/language';
import SlidingList from './SlidingList.vue';
import { markRound } from '../parts/marks';
import RoundRow from './RoundRow.vue';
import { useRoundWindow } from './round-window';
import { timeOf } from '../parts/when';
import { keyOf } from './window';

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

const scroller = shallowRef<HTMLElement | null>(null);
const list = useRoundWindow(scroller, () => ({ filter, order }));
const entries = computed(() => list.slice.value?.entries ?? []);

watch(
  () => JSON.stringify([filter, order, day]),
  () => (day ? list.openAt(day) : list.open(null)),
  { immediate: true },
);
watch(() => version, list.refresh);

const startsDay = (entry: Entry, index: number): boolean =>
  order === 'newest' && entry.day !== entries.value[index - 1]?.day;
</script>

<template>
  <SlidingList v-model:scroller="scroller" :list :label="t('history.rounds')">
    <template v-for="(entry, index) in entries" :key="keyOf(entry)">
      <li v-if="startsDay(entry, index)" class="day row">
        <h2>{{ longDate(startOfDay(entry.day)) }}</h2>
        <span v-if="entry.dayNet !== undefined" class="push-right small">
          <span class="quiet">{{ t('history.dayNet') }}</span>{{ ' ' }}
          <b :class="toneOf(entry.dayNet)">{{ signedCredits(entry.dayNet) }}</b>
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
    <template #after><slot /></template>
  </SlidingList>
</template>

<style scoped>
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
