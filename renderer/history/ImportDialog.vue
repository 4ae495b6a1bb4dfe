<script setup lang="ts">
import { importHistory } from '../state/data-actions';
import ChoiceDialog from '../ui/ChoiceDialog.vue';
import { t } from '../words/language';
</script>

<template>
  <ChoiceDialog
    :title="t('import.whose')"
    :choices="[
      { value: true, name: t('import.mine'), about: t('import.mine.text') },
      { value: false, name: t('import.theirs'), about: t('import.theirs.text') },
    ]"
    @choose="importHistory"
  />
</template>
