<script setup lang="ts">
import type { Rules } from '@shared/game/rules';
import { DECK_SIZE, type ShoeView, trueCount } from '@shared/game/shoe';
import { computed, ref, shallowRef } from 'vue';
import RunBar from '../../questions/RunBar.vue';
import { ask } from '../../state/ask';
import { usePlaces } from '../../state/places';
import { focusHome } from '../../ui/focus';
import { useKeys } from '../../ui/keys';
import { keyCap } from '../../ui/shortcuts';
import { signed } from '../../words/format';
import { t } from '../../words/language';
import CountField from './CountField.vue';
import './counting.css';

const { rules } = defineProps<{ rules: Rules }>();
const places = usePlaces();

const shoes = shallowRef<ShoeView[]>([]);
const at = ref(0);
/** By question: whether the answer was right. A skipped one leaves a gap. */
const results = ref<boolean[]>([]);
const shoe = computed(() => shoes.value.at(at.value));
const result = computed(() => results.value.at(at.value));
const counted = (wanted: boolean): number => results.value.filter((each) => each === wanted).length;

const figures = (of: ShoeView): { running: string; decks: number } => ({
  running: signed(of.count),
  decks: of.unseen / DECK_SIZE,
});

async function deal(): Promise<void> {
  const dealt = await ask('drills.trueCounts', { rules });
  if (dealt) [shoes.value, at.value, results.value] = [dealt, 0, []];
  else places.forget((address) => address === '/learn/true-count');
}

function close(): void {
  places.back();
  void deal();
}

/** By the figure that the verdict shows, which is in tenths. Halfway between two whole numbers, either will do. */
function judge(of: ShoeView, given: number): void {
  results.value[at.value] = Math.round(10 * Math.abs(given - trueCount(of))) <= 5;
}

useKeys(() => (result.value === undefined ? {} : { space: () => at.value++ }));
void deal();
</script>

<template>
  <div class="column">
    <RunBar
      :title="t('drills.name.trueCount')"
      :progress="shoe && { at: at + 1, of: shoes.length }"
      @end="close"
    >
      <p class="quiet figures">{{ t('drills.tally', { right: counted(true), wrong: counted(false) }) }}</p>
      <button v-if="shoe && result === undefined" class="button" @click="at++">{{ t('common.skip') }}</button>
    </RunBar>
    <div v-if="shoe" class="page counting-stage">
      <p class="quiet">{{ t('countDrill.true.about') }}</p>
      <p class="headline" aria-live="polite">{{ t('countDrill.true.shoe', figures(shoe)) }}</p>
      <div class="reply">
        <CountField
          v-if="result === undefined"
          :key="at"
          :label="t('countDrill.true.ask')"
          @answer="judge(shoe, $event)"
        />
        <div v-else class="stack" @vue:mounted="focusHome">
          <p :class="result ? 'gain' : 'loss'" role="alert">
            {{
              t(result ? 'countDrill.true.right' : 'countDrill.true.wrong', {
                ...figures(shoe),
                exact: signed(trueCount(shoe)),
              })
            }}
          </p>
          <button class="button primary" aria-keyshortcuts="Space" data-home @click="at++">
            {{ t('common.next') }} <kbd aria-hidden="true">{{ keyCap('Space') }}</kbd>
          </button>
        </div>
      </div>
    </div>
    <div v-else-if="shoes.length > 0" class="page counting-stage" @vue:mounted="focusHome">
      <p class="headline" tabindex="-1" role="status" data-home>
        {{
          results.length === 0
            ? t('drills.noAnswers')
            : t('drills.score', { right: counted(true), of: counted(true) + counted(false) })
        }}
      </p>
      <div class="row">
        <button class="button primary" @click="deal">{{ t('drills.another') }}</button>
        <button class="button" @click="close">{{ t('common.done') }}</button>
      </div>
    </div>
  </div>
</template>

<style scoped>
/* The question stays put when its verdict comes. */
.reply {
  min-height: 7.5rem;
}

.reply .stack {
  justify-items: center;
}
</style>
