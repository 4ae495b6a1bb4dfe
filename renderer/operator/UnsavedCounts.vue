<script setup lang="ts">
import type { Message } from '@shared/messages/message';
import { shallowRef } from 'vue';
import { call } from '../bridge';
import { word } from '../words/language';

const why = shallowRef<Message | null>(null);
void call('kiosk.whyUnsaved').then((reply) => (why.value = reply.ok ? reply.value : null));
</script>

<template>
  <p v-if="why" class="loss" role="alert">{{ word(why) }}</p>
</template>
