<script setup lang="ts">
import { ArrowLeft, RotateCcw } from '@lucide/vue';
import { startOfDay } from '@shared/player/day';
import { accuracyOf } from '@shared/player/judgement';
import type { Highlight } from '@shared/player/sittings';
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { ask } from '../../state/ask';
import { useShell } from '../../state/shell';
import { useKeys } from '../../ui/keys';
import { useQuery } from '../../ui/query';
import { bind, keyOf } from '../../ui/shortcuts';
import { credits, finePercent, listed, longDate, number, signedCredits, toneOf } from '../../words/format';
import { t } from '../../words/language';
import { exactTableName } from '../../words/tables';
import HighlightCard from './HighlightCard.vue';
import RetryView from './RetryView.vue';
import { caveats, comparison, headline, spanInWords } from '../parts/review-words';
import ReviewGraph from './ReviewGraph.vue';
import { useWayBack } from './way-back';

const { id, version } = defineProps<{ id: number; version: number }>();
const emit = defineEmits<{ close: [] }>();
const shell = useShell();

const review = useQuery(
  () => [id, version],
  async () => (await ask('sittings.review', { id })) ?? void emit('close'),
  { keep: true },
);

const arrive = useWayBack(useTemplateRef('page'));
watch(review, () => nextTick(arrive), { once: true });

const accuracy = computed(() => review.value && accuracyOf(review.value.sitting));

/** A copy, so that grading in the background cannot change the questions under way. */
const retrying = shallowRef<Highlight[] | null>(null);
const retried = ref<number | null>(null);

function endRetry(right: number | null): void {
  retrying.value = null;
  retried.value = right;
}

useKeys(() =>
  shell.replay ? {} : bind({ backToList: () => (retrying.value ? endRetry(null) : emit('close')) }),
);
</script>

<template>
  <div class="column">
    <RetryView v-if="retrying" :decisions="retrying" @close="endRetry" />
    <div
      v-if="review"
      v-show="!retrying"
      ref="page"
      class="page stack"
      tabindex="0"
      role="region"
      :aria-label="t('sitting.review')"
      data-home
    >
      <header class="row">
        <button class="back button plain" :aria-keyshortcuts="keyOf('backToList')" @click="emit('close')">
          <ArrowLeft /> {{ t(`history.view.${shell.historyView}`) }}
        </button>
        <p class="quiet small push-right">
          {{ longDate(startOfDay(review.sitting.day)) }} · {{ spanInWords(review.sitting) }} ·
          {{ listed(review.tables.slice(0, 3).map(exactTableName)) }}
        </p>
      </header>

      <section class="summary">
        <div>
          <h2 class="headline">{{ headline(review.sitting) }}</h2>
          <p class="quiet">{{ caveats(review.sitting) }}</p>
        </div>
        <dl>
          <div>
            <dt class="caps">{{ t('history.rounds') }}</dt>
            <dd>{{ number(review.sitting.rounds) }}</dd>
          </div>
          <div>
            <dt class="caps">{{ t('review.accuracy') }}</dt>
            <dd>{{ typeof accuracy === 'number' ? finePercent(accuracy) : '–' }}</dd>
          </div>
          <div>
            <dt class="caps">{{ t('split.luck') }}</dt>
            <dd :class="toneOf(review.split.luck)">{{ signedCredits(review.split.luck) }}</dd>
          </div>
          <div>
            <dt class="caps">{{ t('split.net') }}</dt>
            <dd :class="toneOf(review.sitting.net)">{{ signedCredits(review.sitting.net) }}</dd>
          </div>
        </dl>
      </section>

      <ReviewGraph :review @open="shell.replay = { id: $event }" />

      <section v-if="review.costliest.length > 0" class="stack">
        <header class="row">
          <h2>{{ t('review.costliest', { count: review.costliest.length }) }}</h2>
          <p class="quiet push-right" role="status">
            {{
              retried === null ? '' : t('review.retried', { right: retried, count: review.costliest.length })
            }}
          </p>
          <button class="button primary" @click="retrying = review.costliest">
            <RotateCcw /> {{ t('review.retry') }}
          </button>
        </header>
        <div class="cards">
          <HighlightCard
            v-for="highlight in review.costliest"
            :key="`${highlight.id} ${highlight.decision}`"
            :highlight
          />
        </div>
      </section>


      <div class="pair">
        <section v-if="review.bestFind" class="stack">
          <h2>{{ t('review.bestFind') }}</h2>
          <HighlightCard :highlight="review.bestFind">
            {{
              t('review.found', {
                action: t(`action.${review.bestFind.verdict.action}`),
                gain: credits(review.bestFind.gain),
              })
            }}
          </HighlightCard>
        </section>
        <section class="stack">
          <h2>{{ t('review.earlier') }}</h2>
          <div class="panel stack">
            <p v-for="sentence in comparison(review)" :key="sentence">{{ sentence }}</p>
            <p>
              <button class="link" @click="shell.review({ filter: { sitting: id } })">
                {{ t('review.allRounds', { count: review.sitting.rounds }) }}
              </button>
            </p>
          </div>
        </section>
      </div>
    </div>
  </div>
</template>

<style scoped>
.page {
  gap: 1rem;
  padding-top: 0.5rem;
  scroll-padding-block: 2rem;
}

.back {
  margin-left: -0.85rem;
}

.summary {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 2rem;
}

.headline {
  font-size: 1.7rem;
  line-height: 1.2;
  text-wrap: balance;
}

dl {
  display: flex;
  gap: 2rem;
  text-align: right;
}

dd {
  font-size: 1.65rem;
  font-weight: 700;
}

.cards,
.pair {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.8rem;
}

.pair {
  grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
}

.pair > section {
  grid-template-rows: auto 1fr;
}

@media (orientation: portrait) {
  .summary,
  .cards {
    grid-template-columns: minmax(0, 1fr);
  }

  dl {
    text-align: left;
  }
}
</style>
