<script setup lang="ts">
import { useShell } from '../../state/shell';
import EmptyState from '../../ui/EmptyState.vue';
import { t } from '../../words/language';

const shell = useShell();
</script>

<template>
  <EmptyState :title="t('history.empty')" :text="t('history.empty.text')">
    <button class="button primary" @click="shell.go('table')">{{ t('history.toTable') }}</button>
  </EmptyState>
</template>
