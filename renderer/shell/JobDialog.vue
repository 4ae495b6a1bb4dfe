<script setup lang="ts">
import type { Progress } from '@shared/player/history';
import { call } from '../bridge';
import ModalDialog from '../ui/ModalDialog.vue';
import { percent } from '../words/format';
import { t, word } from '../words/language';

defineProps<{ job: Progress }>();
</script>

<template>
  <ModalDialog :title="t('shell.working', { label: job.label })" insistent>
    <template v-if="job.done !== null">
      <progress :value="job.done" :aria-label="word(job.label)" />
      <p class="quiet figures">{{ percent(job.done) }}</p>
    </template>
    <progress v-else :aria-label="word(job.label)" />
    <template v-if="job.cancellable" #buttons>
      <button class="button" @click="call('job.cancel')">{{ t('common.cancel') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
progress {
  width: 100%;
}
</style>
