<script setup lang="ts">
import CardGroups from '../../learn/course/CardGroups.vue';
import { t } from '../../words/language';
import GuestPage from './GuestPage.vue';

const emit = defineEmits<{ show: []; start: [] }>();
</script>

<template>
  <GuestPage :title="t('challenge.title')">
    <CardGroups class="on-cloth" :groups="[{ cards: ['As', 'Kh'] }]" />
    <p class="lead">{{ t('challenge.goal') }}</p>
    <p class="aside">{{ t('challenge.scoring') }}</p>
    <template #buttons>
      <button class="button" @click="emit('show')">{{ t('intro.offer') }}</button>
      <button class="button primary" data-home @click="emit('start')">{{ t('challenge.start') }}</button>
    </template>
  </GuestPage>
</template>
