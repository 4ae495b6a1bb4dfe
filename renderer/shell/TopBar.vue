<script setup lang="ts">
import { BookOpen, ChevronDown, Keyboard, Spade, Volume2, VolumeX } from '@lucide/vue';
import { SCREENS } from '@shared/desktop';
import { tableName } from '@shared/rules';
import { capitalised } from '@shared/text';
import { number } from '../words/format';
import { useSettings } from '../state/settings';
import { useTable } from '../state/table';
import { useShell } from '../state/shell';

/** Fewer than this are graded before anyone could read about it. */
const BEHIND = 20;

const shell = useShell();
const table = useTable();
const settings = useSettings();
</script>

<template>
  <!-- The mouse leaves the focus on the screen below, where the keys are meant for. -->
  <header class="top" @mousedown.prevent>
    <Spade class="emblem" aria-hidden="true" />
    <nav aria-label="Screens">
      <button
        v-for="name in SCREENS"
        :key="name"
        :aria-current="shell.screen === name ? 'page' : undefined"
        @click="shell.go(name)"
      >
        {{ capitalised(name) }}
      </button>
    </nav>
    <p class="quiet small figures push-right">
      <template v-if="shell.ungraded >= BEHIND">Grading: {{ number(shell.ungraded) }} to go</template>
    </p>
    <button class="button plain" title="Choose a table (T)" @click="shell.dialog = 'picker'">
      <span class="unseen">Choose a table: </span>{{ tableName(table.rules) }} <ChevronDown />
    </button>
    <button class="button plain" title="Rules (R)" @click="shell.dialog = 'rules'"><BookOpen /> Rules</button>
    <button class="button icon plain" aria-label="Keys" title="Keys (?)" @click="shell.dialog = 'keys'">
      <Keyboard />
    </button>
    <button
      class="button icon plain"
      :aria-label="settings.values.muted ? 'Unmute' : 'Mute'"
      title="Mute (M)"
      @click="settings.update({ muted: !settings.values.muted })"
    >
      <VolumeX v-if="settings.values.muted" /><Volume2 v-else />
    </button>
  </header>
</template>

<style scoped>
.top {
  display: flex;
  flex: none;
  align-items: center;
  height: 2.7rem;
  padding: 0 0.5rem 0 1rem;
  border-bottom: 1px solid var(--line);
  white-space: nowrap;
}

.emblem {
  margin-right: 0.6rem;
  color: var(--accent);
  fill: currentColor;
}

nav {
  display: flex;
  align-self: stretch;
}

nav button {
  padding: 0 0.8rem;
  color: var(--text-quiet);
  font-weight: 550;
}

nav button:hover:not([aria-current]) {
  color: var(--text);
}

nav [aria-current] {
  color: var(--text);
  box-shadow: inset 0 -2px var(--accent);
}

button {
  outline-offset: -3px;
}

p {
  overflow: hidden;
  text-overflow: ellipsis;
}

/* Leaves room for the grading count. */
@media (max-width: 900px) {
  .top {
    padding-left: 0.4rem;
  }

  .emblem {
    display: none;
  }

  nav button,
  .button:not(.icon) {
    padding-inline: 0.5rem;
  }
}

@media (forced-colors: active) {
  nav [aria-current] {
    outline-color: HighlightText;
    background: Highlight;
    color: HighlightText;
    box-shadow: none;
    forced-color-adjust: none;
  }
}
</style>
