<script setup lang="ts">
import type { KioskMode } from '@shared/settings';
import { ref } from 'vue';
import KioskOptions from '../operator/KioskOptions.vue';
import NewPinDialog from '../operator/NewPinDialog.vue';
import { useKioskSetup } from '../operator/setup';
import ModalDialog from '../ui/ModalDialog.vue';
import { ask } from '../state/ask';
import SettingRow from './SettingRow.vue';

const kiosk = useKioskSetup();
const starting = ref<KioskMode | null>(null);
/** Held back until Start, so that Cancel changes nothing. */
const newPin = ref('');

function begin(mode: KioskMode): void {
  newPin.value = '';
  starting.value = mode;
}

async function start(mode: KioskMode): Promise<void> {
  starting.value = null;
  if (!newPin.value || (await kiosk.setPin(newPin.value))) await ask('kiosk.start', { mode });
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

    <NewPinDialog
      v-if="starting && !kiosk.setup?.hasPin && !newPin"
      @chosen="newPin = $event"
      @close="starting = null"
    />
    <ModalDialog v-else-if="starting" title="The way out" @close="starting = null">
      <p>
        Press and hold any corner of the screen for five seconds, or press Ctrl+Shift+Q. Then enter your PIN.
      </p>
      <p class="quiet">
        Nothing else closes the kiosk.
        <template v-if="!newPin">If you have forgotten the PIN, cancel and change it first.</template>
      </p>
      <template #buttons>
        <button class="button" @click="starting = null">Cancel</button>
        <button class="button primary" data-home @click="start(starting)">Start</button>
      </template>
    </ModalDialog>
  </section>
</template>
