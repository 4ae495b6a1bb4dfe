<script setup lang="ts">
import { usePlaces } from '../../state/places';
import EmptyState from '../../ui/EmptyState.vue';
import { t } from '../../words/language';

const places = usePlaces();
</script>

<template>
  <EmptyState :title="t('history.empty')" :text="t('history.empty.text')">
    <button class="button primary" @click="places.open('table')">{{ t('history.toTable') }}</button>
  </EmptyState>
</template>
