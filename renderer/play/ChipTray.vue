<script setup lang="ts">
import { Eraser, Undo2 } from '@lucide/vue';
import { sum } from '@shared/money';
import { computed } from 'vue';
import { CHIPS } from '../felt/chips';
import PokerChip from '../felt/PokerChip.vue';
import { keyOf } from '../ui/shortcuts';
import { credits } from '../words/format';
import type { BetSlip } from '../state/bet-slip';
import { useTable } from '../state/table';
import { t } from '../words/language';

const table = useTable();

const tools = computed(() => {
  const hasBets = sum(table.bets) > 0;
  return [
    {
      name: t('shortcut.undo'),
      key: keyOf('undo'),
      icon: Undo2,
      usable: table.canUndo,
      edit: (slip: BetSlip) => slip.undo(),
    },
    {
      name: t('shortcut.clear'),
      key: keyOf('clear'),
      icon: Eraser,
      usable: hasBets,
      edit: (slip: BetSlip) => slip.clear(),
    },
    {
      name: t('tray.doubleUp'),
      key: keyOf('doubleUp'),
      icon: null,
      usable: hasBets,
      edit: (slip: BetSlip) => slip.doubleUp(),
    },
  ];
});
</script>

<template>
  <div class="tray" :class="{ closed: table.inRound }" role="group" :aria-label="t('tray.name')">
    <button
      v-for="value in CHIPS"
      :key="value"
      class="chip"
      :aria-label="t('tray.chip', { value: credits(value) })"
      :aria-pressed="table.chip === value"
      @click="table.chip = value"
    >
      <PokerChip :value />
    </button>
    <button
      v-for="{ name, key, icon, usable, edit } in tools"
      :key
      class="button tool"
      :class="{ unavailable: table.inRound || !usable }"
      :aria-disabled="table.inRound || !usable"
      :aria-label="name"
      :aria-keyshortcuts="key"
      :title="name"
      @click="table.editBets(edit)"
    >
      <component :is="icon" v-if="icon" />
      <span v-else>{{ t('tray.twice') }}</span>
      <kbd aria-hidden="true">{{ key }}</kbd>
    </button>
  </div>
</template>

<style scoped>
.tray {
  display: flex;
  align-items: center;
  gap: 0.3rem;
}

.chip {
  flex: none;
  width: 2.85rem;
  height: 2.85rem;
  border-radius: 50%;
  line-height: 0;
}

.chip:nth-child(4) {
  margin-right: 0.4rem;
}

.chip[aria-pressed='true'] {
  box-shadow:
    0 1px 0 2px var(--panel),
    0 1px 0 4px var(--accent);
  translate: 0 -0.25rem;
}

.closed .chip {
  opacity: 0.45;
}

.tool {
  flex-direction: column;
  gap: 0.2rem;
  width: 2.4rem;
  height: var(--bar-height, 3.5rem);
  padding: 0;
  line-height: 1.15;
}

.tool kbd {
  line-height: 1.4;
}

@media (width < 1000px) and (orientation: landscape) {
  .tray {
    gap: 0.2rem;
  }

  .chip {
    width: 2.5rem;
    height: 2.5rem;
  }
}

@media (forced-colors: active) {
  .chip[aria-pressed='true'] {
    border: 3px solid Highlight;
  }
}
</style>
