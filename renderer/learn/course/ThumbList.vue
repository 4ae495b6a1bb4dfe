<script setup lang="ts">
import { type Chart, rankingOf } from '@shared/game/chart';
import { isTaughtBy, type LessonId, lessonOf } from '@shared/game/lessons';
import type { Rules } from '@shared/game/rules';
import { inTeachingOrder, kindOf, overruledBy, ruleFor, type RuleOfThumb } from '@shared/game/thumb';
import { computed } from 'vue';
import { ruleInWords } from '../../coach/advice/thumb-words';
import { useCasinoNotes } from '../../coach/chart/casino-notes';
import { cellName } from '../../coach/chart/chart-words';
import { roughly } from '../../words/format';
import { t, wording } from '../../words/language';

/** With `lesson`, only the rules that it teaches. */
const { rules, thumbs, chart, lesson } = defineProps<{
  rules: Rules;
  thumbs: RuleOfThumb[];
  chart: Chart;
  lesson?: LessonId;
}>();
const casinos = useCasinoNotes(() => rules);

const shown = computed(() => inTeachingOrder(thumbs).filter((rule) => !lesson || lessonOf(rule) === lesson));

/** Of the hands that a rule decides, or else that the list leaves out, the one where casinos differ most. */
function inCasinos(rule?: RuleOfThumb): string {
  const known = thumbs.filter(({ action }) => rule ?? (!lesson || isTaughtBy(lesson, action)));
  const differences = Object.values(chart.cells).flatMap((cell) => {
    const deciding = ruleFor(known, cell, rankingOf(cell));
    if (cell.row === 'insurance' || (rule ? deciding !== rule : deciding && shown.value.includes(deciding)))
      return [];
    return casinos
      .plays(cell, deciding?.action ?? 'hit')
      .filter(({ play }) => rule ?? (!lesson || lessonOf({ action: play, rows: [cell.row] }) === lesson))
      .map((each) => ({ ...each, cell, rarity: Number(kindOf(cell.row) === 'pair') }));
  });
  const most = differences.toSorted((a, b) => a.rarity - b.rarity || b.cost - a.cost).at(0);
  return most
    ? t('casino.rule', { where: most.where, hand: cellName(most.cell), play: t(`doing.${most.play}`) })
    : '';
}

const otherwise = computed(() =>
  t(
    !lesson
      ? 'thumb.otherwise'
      : ['stand', 'soft'].includes(lesson)
        ? 'idea.rules.orDraw'
        : 'idea.rules.orAsBefore',
  ),
);

function proviso(rule: RuleOfThumb): string {
  const first = overruledBy(thumbs, rule);
  if (first.length === 0) return '';
  if (lesson && !first.every((action) => isTaughtBy(lesson, action))) return t('thumb.later');
  const actions = first.map((action) => t('thumb.verb', { action }));
  return t('thumb.unless', {
    actions: new Intl.ListFormat(wording.value.language, { type: 'disjunction' }).format(actions),
  });
}
</script>

<template>
  <table>
    <thead>
      <tr class="caps">
        <th scope="col">{{ t('thumb.rule') }}</th>
        <th scope="col">{{ t('thumb.saves') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(rule, at) in shown" :key="at">
        <th scope="row">
          {{ ruleInWords(rule) }}
          <span class="quiet small">{{ proviso(rule) }}</span>
          <span class="casino small">{{ inCasinos(rule) }}</span>
        </th>
        <td class="gain">{{ roughly(100 * rule.saves) }}</td>
      </tr>
      <tr>
        <td colspan="2">
          {{ otherwise }} <span class="casino small">{{ inCasinos() }}</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: 0.4rem 0;
  border-bottom: 1px solid var(--line);
  font-weight: 550;
  text-align: start;
  vertical-align: baseline;
}

tr > :nth-child(2) {
  padding-left: 1rem;
  text-align: end;
}

.casino {
  color: var(--accent-bright);
}

span {
  display: block;
  font-weight: 400;
}
</style>
