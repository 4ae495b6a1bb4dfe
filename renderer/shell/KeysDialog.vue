<script setup lang="ts">
import { ACTION_NAMES, ACTIONS } from '@shared/round';
import ModalDialog from '../ui/ModalDialog.vue';
import { ACTION_KEYS } from '../play/action-keys';

const command = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';

const GROUPS: Record<string, string[][]> = {
  Playing: [
    ...ACTIONS.map((action) => [ACTION_NAMES[action], ACTION_KEYS[action]]),
    ['Hint', 'H'],
    ['Strategy chart', 'C'],
    ['Skip the animation', 'Esc'],
  ],
  Betting: [
    ['Add a chip to a box', '1', '2', '3'],
    ['Pick a chip', '←', '→'],
    ['Type an amount, or buy in', 'B'],
    ['Undo', 'Z'],
    ['Clear', 'X'],
    ['Double up', 'U'],
  ],
  Replay: [
    ['Step back, forward', '←', '→'],
    ['Start, end', 'Home', 'End'],
    ['Play or pause', 'Space'],
    ['Next, previous round', 'N', 'P'],
    ['Next mistake', 'K'],
    ['Star', 'S'],
    ['Back to the list', 'Esc'],
  ],
  Anywhere: [
    ['Change screen', `${command} 1–5`],
    ['Choose a table', 'T'],
    ['Rules', 'R'],
    ['Mute', 'M'],
    ['Zoom in, out, reset', `${command} +`, `${command} −`, `${command} 0`],
    ['These keys', '?'],
  ],
};
</script>

<template>
  <ModalDialog title="Keys" wide>
    <div class="groups">
      <section v-for="(lines, heading) in GROUPS" :key="heading">
        <h3 class="caps">{{ heading }}</h3>
        <dl>
          <div v-for="[what, ...keys] in lines" :key="what" class="row">
            <dt>{{ what }}</dt>
            <dd class="row push-right">
              <kbd v-for="key in keys" :key>{{ key }}</kbd>
            </dd>
          </div>
        </dl>
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.groups {
  columns: 2;
  column-gap: 3rem;
}

section {
  padding-bottom: 1rem;
  break-inside: avoid;
}

dl > div {
  padding: 0.18rem 0;
  border-bottom: 1px solid var(--line);
}
</style>
