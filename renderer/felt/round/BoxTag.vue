<script setup lang="ts">
import { type Hundredths, toCredits } from '@shared/game/money';
import { computed, defineAsyncComponent, useTemplateRef } from 'vue';
import { focusHome } from '../../ui/focus';
import { credits } from '../../words/format';
import { t } from '../../words/language';
import type { PlacedBox } from '../layout/boxes';
import { moved } from '../layout/placing';

const NumberField = defineAsyncComponent(() => import('../../ui/NumberField.vue'));

/** The amount under a box, which is a field while a bet can be typed. */
const { at, bet } = defineProps<{
  at: PlacedBox;
  /** The next round's bet, once there can be one. */
  bet?: Hundredths;
  /** How a bet can be made now, if at all. */
  input?: 'chips' | 'chips-or-typing' | null;
}>();
const emit = defineEmits<{ type: [entry: number | string] }>();
const field = useTemplateRef('field');
const amount = computed(() => bet ?? at.amount);

async function abandon(): Promise<void> {
  await field.value?.abandon();
  focusHome();
}
</script>

<template>
  <div
    class="box"
    :class="{ hidden: at.hidden, staked: amount > 0 }"
    :style="{ transform: moved(at), '--radius': `${at.radius}px` }"
  >
    <b v-if="amount > 0" class="number" aria-hidden="true">{{ at.box }}</b>
    <NumberField
      v-if="input === 'chips-or-typing'"
      ref="field"
      class="amount"
      lazy
      :min="1"
      :placeholder="t('box.placeholder')"
      :aria-label="t('box.field', { box: at.box })"
      :data-bet="at.box"
      :model-value="amount > 0 ? toCredits(amount) : ''"
      @update:model-value="emit('type', $event)"
      @focus="($event.target as HTMLInputElement).select()"
      @keydown.enter.space.prevent="focusHome()"
      @keydown.esc.prevent="abandon"
    />
    <p v-else-if="amount > 0" class="amount figures">{{ credits(amount) }}</p>
  </div>
</template>

<style scoped src="./box.css"></style>
<style scoped>
:deep(.amount),
.number {
  position: absolute;
  top: calc(var(--radius) - 5px);
  height: 18px;
  border: 1px solid #c9a457;
  border-radius: 9px;
  font-size: 12px;
  font-weight: 700;
  line-height: 16px;
  text-align: center;
}

:deep(.amount) {
  left: -28px;
  width: 56px;
  padding: 0;
  background: var(--felt-shade);
  color: #fbe7ad;
}

.staked :deep(.amount) {
  padding-left: 14px;
}

.number {
  left: -28px;
  z-index: 1;
  width: 17px;
  border-radius: 9px 0 0 9px;
  background: #c9a457;
  color: var(--on-accent);
  font-size: 10.5px;
  pointer-events: none;
}

:deep(.amount::placeholder) {
  color: var(--text-quiet);
  font-size: 10.5px;
  font-weight: 400;
}
</style>
