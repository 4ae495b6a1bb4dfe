<script setup lang="ts">
import { SkipForward } from '@lucide/vue';
import { computed } from 'vue';
import QuizTable from '../../play/QuizTable.vue';
import { type Run, useDrillRun } from '../../state/drill-run';
import { useKeys } from '../../ui/keys';
import { t } from '../../words/language';
import { returnInWords, sourceInWords } from '../words';
import RunBar from './RunBar.vue';

const { run } = defineProps<{ run: Run }>();
const drill = useDrillRun();

/** A hand that has never been missed does not come back, so nothing is said of its rest. */
const note = computed(() => {
  const { hand } = drill;
  if (!hand?.answer)
    return hand?.lost ? sourceInWords({ lost: hand.lost, imported: false }, true) : undefined;
  const { comesBack } = hand.answer;
  if (comesBack === 'soon') return t('drills.willReturn');
  return run.kind === 'due' || run.kind === 'again' ? returnInWords(comesBack) : undefined;
});

const open = computed(() => drill.hand && !drill.hand.answer);
const skip = (): unknown => open.value && drill.next();
useKeys(() => ({ arrowright: skip }));
</script>

<template>
  <div class="column">
    <RunBar
      :title="t(`drills.kind.${run.kind}`)"
      :progress="run.hands ? { at: run.at + 1, of: run.hands.length } : undefined"
      @end="drill.finish"
    >
      <p class="quiet figures">
        {{
          t('drills.tally', {
            right: drill.answered.length - drill.missed.length,
            wrong: drill.missed.length,
          })
        }}
      </p>
      <button
        class="button"
        :class="{ unavailable: !open }"
        :aria-disabled="!open"
        aria-keyshortcuts="ArrowRight"
        :title="t('drills.skip.key')"
        @click="skip"
      >
        <SkipForward /> {{ t('drills.skip') }}
      </button>
    </RunBar>
    <QuizTable
      :rules="run.rules"
      :view="drill.hand?.view ?? null"
      :answer="drill.hand?.answer"
      :note
      @choose="drill.choose"
      @next="drill.next"
    />
  </div>
</template>
