<script setup lang="ts">
import { NOTE_LENGTH, type RoundEntry } from '@shared/history';
import { onBeforeUnmount, ref } from 'vue';
import { focusHome } from '../ui/focus';
import { useKeys } from '../ui/keys';
import { ask } from '../ui/notices';
import StarButton from './StarButton.vue';

const TYPING_PAUSE_MS = 400;

/** Keyed by its round, so that a note can only be saved to the round it was typed for. */
const props = defineProps<{ entry: RoundEntry }>();
const { id } = props.entry;
const starred = ref(props.entry.starred);
const note = ref(props.entry.note);
let saved = note.value;
let timer: number | undefined;

async function toggleStar(): Promise<void> {
  if ((await ask('history.mark', { id, starred: !starred.value })) !== undefined)
    starred.value = !starred.value;
}

async function saveNote(): Promise<void> {
  clearTimeout(timer);
  const text = note.value;
  if (text !== saved && (await ask('history.mark', { id, note: text })) !== undefined) saved = text;
}

function saveSoon(): void {
  clearTimeout(timer);
  timer = window.setTimeout(saveNote, TYPING_PAUSE_MS);
}

onBeforeUnmount(saveNote);
useKeys(() => ({ s: toggleStar }));
</script>

<template>
  <div class="marks">
    <div class="holder">
      <textarea
        v-model="note"
        class="input small"
        aria-label="Note"
        placeholder="Add a note"
        :maxlength="NOTE_LENGTH"
        @input="saveSoon"
        @blur="saveNote"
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
