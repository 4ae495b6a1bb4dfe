<script setup lang="ts">
import { trueCount } from '@shared/game/shoe';
import { computed } from 'vue';
import { useCount } from '../state/count';
import { useTable } from '../state/table';
import { signed, signedPercent, toneOf } from '../words/format';
import { t } from '../words/language';
import CountQuiz from './CountQuiz.vue';
import FigurePlate, { type PlateFigure } from './FigurePlate.vue';

const count = useCount();
const table = useTable();

const figures = computed((): PlateFigure[] => {
  const { edge, visible, spent } = count;
  // The true count is for the next bet, which a spent shoe has no part in.
  const trueText = spent ? '–' : signed(trueCount(table.shoe));
  const edgeText = edge === undefined ? '…' : edge === null ? '–' : signedPercent(edge);
  const shown: PlateFigure[] = [
    { label: t('liveCount.running'), name: t('liveCount.running.name'), text: signed(table.shoe.count) },
    { label: t('liveCount.true'), name: t('liveCount.true.name'), text: trueText },
    { label: t('liveCount.edge'), name: t('liveCount.edge.name'), text: edgeText, tone: toneOf(edge ?? 0) },
  ];
  // The edge would give the count away.
  return visible ? shown : shown.map((figure) => ({ ...figure, text: '?', tone: 'quiet' }));
});
</script>

<template>
  <CountQuiz v-if="count.asking" @answer="count.answer" />
  <FigurePlate v-else :figures />
</template>
