<script setup lang="ts">
import { type Hundredths, toCredits } from '@shared/game/money';
import { computed } from 'vue';
import { useTable } from '../../state/table';
import ModalDialog from '../../ui/ModalDialog.vue';
import { credits, signedCredits, toneOf } from '../../words/format';
import { t } from '../../words/language';
import { stillInPlay } from './score';
import TrueOdds from './TrueOdds.vue';

const { startedWith } = defineProps<{ startedWith: Hundredths }>();
const emit = defineEmits<{ resume: []; again: []; leave: [] }>();
const table = useTable();

const handedBack = computed(() => stillInPlay(table.committed));
const finalCredits = computed(() => table.committed.bankroll + handedBack.value);
const net = computed(() => finalCredits.value - startedWith);
</script>

<template>
  <ModalDialog class="score" :title="t('guest.thanks')" insistent modeless>
    <p class="big figures">
      {{ credits(finalCredits) }}
      <small class="quiet">{{ t('guest.credits', { count: toCredits(finalCredits) }) }}</small>
    </p>
    <p class="centred" :class="toneOf(net)">
      {{ t('guest.net', { net: signedCredits(net), start: credits(startedWith) }) }}
    </p>
    <p v-if="handedBack > 0" class="centred quiet">
      {{ t('guest.inPlay', { amount: credits(handedBack) }) }}
    </p>
    <TrueOdds />
    <template #buttons>
      <button class="button" @click="emit('resume')">{{ t('guest.keepPlaying') }}</button>
      <button class="button" @click="emit('again')">{{ t('play.again') }}</button>
      <button class="button primary" data-home @click="emit('leave')">{{ t('common.done') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
dialog.score {
  width: 38rem;
}

small {
  font-size: 1.2rem;
  font-weight: 400;
}
</style>
