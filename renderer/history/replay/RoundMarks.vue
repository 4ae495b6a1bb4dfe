<script setup lang="ts">
import { NOTE_LENGTH, type RoundEntry } from '@shared/player/history';
import { computed, onBeforeUnmount, onDeactivated, ref, useId } from 'vue';
import { focusHome } from '../../ui/focus';
import { useKeys } from '../../ui/keys';
import { bind } from '../../ui/shortcuts';
import { firstOf, overflowOf } from '../../ui/typed-text';
import { t, word } from '../../words/language';
import { markRound } from '../parts/marks';
import StarButton from '../parts/StarButton.vue';

/** Keyed by its round, so that a note can only be saved to the round it was typed for. */
const props = defineProps<{ entry: RoundEntry }>();
const { id } = props.entry;
const starred = ref(props.entry.starred);
const note = ref(props.entry.note);
const overflow = computed(() => overflowOf(note.value, NOTE_LENGTH));
const overflowId = useId();
let noteRefused = false;

async function toggleStar(): Promise<void> {
  const wanted = (starred.value = !starred.value);
  if (!(await markRound({ id, starred: wanted }))) starred.value = !wanted;
}

/** At every key: the page gets no dependable warning of a quit, and none of a crash. */
async function saveNote(): Promise<void> {
  noteRefused = !(await markRound({ id, note: firstOf(note.value, NOTE_LENGTH) }));
}

function onInput(event: Event): void {
  note.value = (event.target as HTMLTextAreaElement).value;
  void saveNote();
}

function retryNote(): void {
  if (noteRefused) void saveNote();
}

onBeforeUnmount(retryNote);
onDeactivated(retryNote);
useKeys(() => bind({ star: toggleStar }));
</script>

<template>
  <div class="marks">
    <div class="holder">
      <textarea
        class="input small"
        :aria-label="t('history.note')"
        :placeholder="t('history.addNote')"
        :aria-invalid="Boolean(overflow)"
        :aria-describedby="overflow ? overflowId : undefined"
        :value="note"
        @input="onInput"
        @blur="retryNote"
        @keydown.esc.prevent="focusHome()"
      />
      <p v-if="overflow" :id="overflowId" role="alert">{{ word(overflow) }}</p>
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

p {
  position: absolute;
  top: 2.5rem;
  z-index: 50;
  width: 100%;
  padding: 0.2rem 0.5rem;
  border: 1px solid;
  border-radius: var(--radius);
  background: var(--panel);
  color: var(--warning);
  font-size: var(--tiny);
}

textarea:focus + p {
  top: 7.2rem;
}
</style>
