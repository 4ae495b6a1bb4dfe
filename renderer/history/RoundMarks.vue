<script setup lang="ts">
import { NOTE_LENGTH, type RoundEntry } from '@shared/history';
import { onBeforeUnmount, ref } from 'vue';
import { focusHome } from '../ui/focus';
import { useKeys } from '../ui/keys';
import { bind } from '../ui/shortcuts';
import { t } from '../words/language';
import { markRound } from './marks';
import StarButton from './StarButton.vue';

/** Keyed by its round, so that a note can only be saved to the round it was typed for. */
const props = defineProps<{ entry: RoundEntry }>();
const { id } = props.entry;
const starred = ref(props.entry.starred);
const note = ref(props.entry.note);
let noteRefused = false;

async function toggleStar(): Promise<void> {
  const wanted = (starred.value = !starred.value);
  if (!(await markRound({ id, starred: wanted }))) starred.value = !wanted;
}

/** At every key: the page gets no dependable warning of a quit, and none of a crash. */
async function saveNote(): Promise<void> {
  noteRefused = !(await markRound({ id, note: note.value }));
}

function onInput(event: Event): void {
  note.value = (event.target as HTMLTextAreaElement).value;
  void saveNote();
}

function retryNote(): void {
  if (noteRefused) void saveNote();
}

onBeforeUnmount(retryNote);
useKeys(() => bind({ star: toggleStar }));
</script>

<template>
  <div class="marks">
    <div class="holder">
      <textarea
        class="input small"
        :aria-label="t('history.note')"
        :placeholder="t('history.addNote')"
        :maxlength="NOTE_LENGTH"
        :value="note"
        @input="onInput"
        @blur="retryNote"
        @keydown.esc.prevent="focusHome()"
      />
    </div>
    <StarButton :starred @click="toggleStar" />
  </div>
</template>

<style scoped>
.marks {
  display: flex;
  gap: 0.3rem;
}

.holder {
  position: relative;
  flex: 1;
}

textarea {
  position: absolute;
  z-index: 50;
  width: 100%;
  height: 2.3rem;
  padding-block: 0.5rem;
  overflow: hidden;
  line-height: 1.6;
  resize: none;
}

textarea:focus {
  height: 7rem;
  overflow-y: auto;
}
</style>
