<script setup lang="ts">
import type { LessonId } from '@shared/game/lessons';
import type { Rules } from '@shared/game/rules';
import type { Material } from '@shared/ipc/course';
import BarPicture from './BarPicture.vue';
import CardGroups from './CardGroups.vue';
import LessonPage from './LessonPage.vue';
import type { Idea } from './lessons/steps';
import ThumbList from './ThumbList.vue';

defineProps<{ rules: Rules; lesson: LessonId; step: Idea; material: Material; back: boolean }>();
const emit = defineEmits<{ back: []; next: [] }>();
</script>

<template>
  <LessonPage :title="step.title" ready :back @back="emit('back')" @next="emit('next')">
    <p v-for="paragraph in step.paragraphs" :key="paragraph">{{ paragraph }}</p>
    <template #picture>
      <div v-if="step.picture === 'rules'" class="panel">
        <ThumbList :rules :thumbs="material.thumbs" :chart="material.chart" :lesson />
      </div>
      <CardGroups v-else-if="'groups' in step.picture" :groups="step.picture.groups" />
      <BarPicture v-else :bars="step.picture" />
    </template>
  </LessonPage>
</template>
