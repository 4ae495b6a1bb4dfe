<script setup lang="ts">
import { type Card, pointsOf } from '@shared/game/cards';
import { sum } from '@shared/game/money';
import { hiLoOf } from '@shared/game/shoe';
import { useIntervalFn } from '@vueuse/core';
import { computed, ref, shallowRef, watch } from 'vue';
import PlayingCard from '../../felt/cards/PlayingCard.vue';
import RunBar from '../../questions/RunBar.vue';
import { ask } from '../../state/ask';
import { usePlaces } from '../../state/places';
import { useSettings } from '../../state/settings';
import { focusHome } from '../../ui/focus';
import { useKeys } from '../../ui/keys';
import { keyCap } from '../../ui/shortcuts';
import { useInSight } from '../../ui/sight';
import { number, signed } from '../../words/format';
import { t } from '../../words/language';
import CountField from './CountField.vue';
import CountTrail from './CountTrail.vue';
import './counting.css';

const places = usePlaces();
const settings = useSettings();

const cards = shallowRef<Card[]>([]);
/** How many have been turned. One more than there are ends the count. */
const turned = ref(0);
const seconds = ref(0);
const given = ref<number | null>(null);
const count = computed(() => sum(cards.value.map((card) => hiLoOf(pointsOf(card)))));
const turning = computed(() => turned.value <= cards.value.length);

let startedAt = 0;
const readClock = (): number => (seconds.value = (performance.now() - startedAt) / 1000);
const clock = useIntervalFn(readClock, 250, { immediate: false });
const inSight = useInSight();
// Time spent on another screen does not count.
watch(
  () => inSight.value && turned.value > 0 && turning.value,
  (running) => {
    if (running) startedAt = performance.now() - 1000 * seconds.value;
    if (turned.value > 0) readClock();
    (running ? clock.resume : clock.pause)();
  },
);

async function shuffle(): Promise<void> {
  const deck = await ask('drills.countdown');
  if (deck) [cards.value, turned.value, seconds.value, given.value] = [deck, 0, 0, null];
}

function close(): void {
  places.back();
  void shuffle();
}

function turn(): void {
  if (cards.value.length > 0 && turning.value) turned.value++;
}

useKeys(() => (turning.value ? { space: turn, arrowright: turn } : {}));
void shuffle();
</script>

<template>
  <div class="column">
    <RunBar
      :title="t('drills.name.countdown')"
      :progress="turned > 0 && turning ? { at: turned, of: cards.length } : undefined"
      @end="close"
    >
      <p class="figures" role="timer">{{ t('countDrill.seconds', { seconds: Math.floor(seconds) }) }}</p>
    </RunBar>
    <div v-if="turning" class="page counting-stage" @vue:mounted="focusHome">
      <p class="quiet">{{ t('countDrill.countdown.about') }}</p>
      <div class="pile" aria-live="assertive" @click="turn">
        <PlayingCard :key="turned" :card="cards[turned - 1] ?? null" :look="settings.look" />
      </div>
      <button class="button primary" aria-keyshortcuts="Space ArrowRight" data-home @click="turn">
        {{ t(turned === 0 ? 'countDrill.start' : 'countDrill.nextCard') }}
        <kbd aria-hidden="true">{{ keyCap('Space') }}</kbd>
      </button>
    </div>
    <div v-else-if="given === null" class="page counting-stage">
      <CountField :label="t('countDrill.countdown.ask')" @answer="given = $event" />
    </div>
    <div v-else class="page counting-stage" @vue:mounted="focusHome">
      <p class="headline" tabindex="-1" role="status" data-home>
        {{
          given === count
            ? t('countDrill.countdown.right', { count: signed(count), seconds: number(seconds) })
            : t('countDrill.countdown.wrong', { count: signed(count), given: signed(given) })
        }}
      </p>
      <p class="quiet">
        {{ t(given === count ? 'countDrill.countdown.faster' : 'countDrill.countdown.trail') }}
      </p>
      <CountTrail v-if="given !== count" :cards />
      <div class="row">
        <button class="button primary" @click="shuffle">{{ t('drills.another') }}</button>
        <button class="button" @click="close">{{ t('common.done') }}</button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.pile {
  text-align: start;
  cursor: pointer;
}

.pile > .card {
  width: min(26vh, 15rem);
}
</style>
