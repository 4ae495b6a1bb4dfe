<script setup lang="ts">
import type { KioskMode } from '@shared/settings';
import { ref } from 'vue';
import KioskOptions from '../kiosk/KioskOptions.vue';
import NewPinDialog from '../kiosk/NewPinDialog.vue';
import { useKioskSetup } from '../kiosk/setup';
import ModalDialog from '../ui/ModalDialog.vue';
import { ask } from '../ui/notices';
import SettingRow from './SettingRow.vue';

const kiosk = useKioskSetup();
const starting = ref<KioskMode | null>(null);
/** The PIN is asked for at every start, so that nobody is locked in by one they have forgotten. */
const pinChosen = ref(false);

function begin(mode: KioskMode): void {
  pinChosen.value = false;
  starting.value = mode;
}

async function start(mode: KioskMode): Promise<void> {
  starting.value = null;
  await ask('kiosk.start', { mode });
}
</script>

<template>
  <section class="panel stack">
    <h2>Kiosk</h2>
    <SettingRow
      name="Run unattended"
      text="Full screen, playing itself. Guests never touch your bankroll or history."
    >
      <button class="button" @click="begin('display')">Start display only…</button>
      <button class="button primary" @click="begin('play')">Start kiosk…</button>
    </SettingRow>
    <KioskOptions :kiosk />

    <NewPinDialog v-if="starting && !pinChosen" :kiosk @chosen="pinChosen = true" @close="starting = null" />
    <ModalDialog v-else-if="starting" title="The way out" @close="starting = null">
      <p>
        Press and hold any corner of the screen for five seconds, or press Ctrl+Shift+Q. Then enter your PIN.
      </p>
      <p class="quiet">Nothing else closes the kiosk.</p>
      <template #buttons>
        <button class="button" @click="starting = null">Cancel</button>
        <button class="button primary" data-home @click="start(starting)">Start</button>
      </template>
    </ModalDialog>
  </section>
</template>
