<script setup lang="ts">
import type { Progress } from '@shared/history';
import { call } from '../bridge';
import { percent } from '../format';
import ModalDialog from '../ui/ModalDialog.vue';

defineProps<{ job: Progress }>();
</script>

<template>
  <ModalDialog :title="`${job.label}…`" insistent>
    <template v-if="job.done !== null">
      <progress :value="job.done" :aria-label="job.label" />
      <p class="quiet figures">{{ percent(job.done) }}</p>
    </template>
    <progress v-else :aria-label="job.label" />
    <template v-if="job.cancellable" #buttons>
      <button class="button" @click="call('job.cancel')">Cancel</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
progress {
  width: 100%;
}
</style>
