<script setup lang="ts">
import type { Outlook } from '@shared/ipc/board';
import { computed } from 'vue';
import { finePercent } from '../words/format';
import { t } from '../words/language';

const { outlook } = defineProps<{ outlook: Outlook }>();
const ENDS = ['win', 'tie', 'lose'] as const;
const shown = computed(() => ({
  win: finePercent(outlook.win),
  tie: finePercent(outlook.tie),
  lose: finePercent(outlook.lose),
}));
</script>

<template>
  <div role="img" :aria-label="t('answer.outlook', shown)">
    <div class="shares small">
      <span v-for="end in ENDS" :key="end">{{ shown[end] }}</span>
    </div>
    <div class="parts">
      <template v-for="end in ENDS" :key="end">
        <span v-if="outlook[end] > 1e-6" :class="end" :style="{ flexGrow: 100 * outlook[end] }" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.shares {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  line-height: 1.3;
}

.shares :last-child {
  text-align: right;
}

.parts {
  display: flex;
  gap: 2px;
  height: 0.45rem;
  overflow: hidden;
  border-radius: 0.25rem;
  forced-color-adjust: none;
}

.win {
  background: var(--gain);
}

.tie {
  background: var(--line-strong);
}

.lose {
  background: color-mix(in srgb, var(--loss) 65%, var(--panel));
}

@media (forced-colors: active) {
  .win {
    background: Highlight;
  }

  .tie {
    background: GrayText;
  }

  .lose {
    background: CanvasText;
  }
}
</style>
