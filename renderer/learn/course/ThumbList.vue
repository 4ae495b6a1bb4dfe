<script setup lang="ts">
import { isTaughtBy, type LessonId, lessonOf } from '@shared/game/lessons';
import { inTeachingOrder, overruledBy, type RuleOfThumb } from '@shared/game/thumb';
import { computed } from 'vue';
import { ruleInWords } from '../../coach/advice/thumb-words';
import { roughly } from '../../words/format';
import { t, wording } from '../../words/language';

/** With `lesson`, only the rules that it teaches. */
const { thumbs, lesson } = defineProps<{ thumbs: RuleOfThumb[]; lesson?: LessonId }>();

const shown = computed(() => inTeachingOrder(thumbs).filter((rule) => !lesson || lessonOf(rule) === lesson));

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
        </th>
        <td class="gain">{{ roughly(100 * rule.saves) }}</td>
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

tr > :last-child {
  padding-left: 1rem;
  text-align: end;
}

span {
  display: block;
  font-weight: 400;
}
</style>
