<script setup lang="ts">
import { CASINOS } from '@shared/game/casinos';
import { TABLES } from '@shared/game/rules';
import { computed } from 'vue';
import { useSettings } from '../state/settings';
import { useTable } from '../state/table';
import ChoiceDialog from '../ui/ChoiceDialog.vue';
import { t } from '../words/language';
import { exactTableName } from '../words/tables';

const settings = useSettings();
const table = useTable();

const choices = computed(() =>
  (['fun', ...CASINOS] as const).map((goal) => {
    const value = goal === 'fun' ? table.rules : TABLES[goal];
    return { value, name: t(`goal.${goal}`), about: t('goal.table', { table: exactTableName(value) }) };
  }),
);
</script>

<template>
  <ChoiceDialog
    :title="t('goal.title')"
    :text="t('goal.text')"
    :choices
    @choose="table.look"
    @close="settings.update({ goalAsked: true })"
  />
</template>
