<script setup lang="ts">
import type { KioskMode } from '@shared/player/settings';
import { ref } from 'vue';
import GuestDays from '../operator/GuestDays.vue';
import KioskOptions from '../operator/KioskOptions.vue';
import NewPinDialog from '../operator/NewPinDialog.vue';
import { useKioskSetup } from '../operator/setup';
import { ask } from '../state/ask';
import ModalDialog from '../ui/ModalDialog.vue';
import { t } from '../words/language';
import SettingRow from './SettingRow.vue';

const kiosk = useKioskSetup();
const starting = ref<KioskMode | null>(null);
const showingDays = ref(false);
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
    <h2>{{ t('settings.kiosk') }}</h2>
    <SettingRow :name="t('settings.unattended')" :text="t('settings.unattended.text')">
      <button class="button" @click="begin('display')">{{ t('settings.startDisplay') }}</button>
      <button class="button primary" @click="begin('play')">{{ t('settings.startKiosk') }}</button>
    </SettingRow>
    <!-- Whoever has chosen a PIN runs a kiosk. -->
    <details :open="kiosk.setup?.hasPin">
      <summary>{{ t('operator.settings') }}</summary>
      <div class="stack">
        <KioskOptions :kiosk />
        <div>
          <button class="button" @click="showingDays = true">{{ t('days.title') }}</button>
        </div>
      </div>
    </details>

    <GuestDays v-if="showingDays" @close="showingDays = false" />
    <NewPinDialog
      v-if="starting && !kiosk.setup?.hasPin && !newPin"
      @chosen="newPin = $event"
      @close="starting = null"
    />
    <ModalDialog v-else-if="starting" :title="t('settings.wayOut')" @close="starting = null">
      <p>
        {{ t('settings.wayOut.text') }}
      </p>
      <p class="quiet">
        {{ t('settings.wayOut.only') }}
        <template v-if="!newPin">{{ t('settings.wayOut.forgotten') }}</template>
      </p>
      <template #buttons>
        <button class="button" @click="starting = null">{{ t('common.cancel') }}</button>
        <button class="button primary" data-home @click="start(starting)">{{ t('settings.start') }}</button>
      </template>
    </ModalDialog>
  </section>
</template>

<style scoped>
summary {
  padding-block: 0.4rem;
  font-weight: 550;
  cursor: pointer;
}
</style>
