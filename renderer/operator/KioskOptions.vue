<script setup lang="ts">
import { CREDIT } from '@shared/money';
import type { Rules } from '@shared/rules';
import { type KioskSettings, VENUE_LENGTH } from '@shared/settings';
import { computed, ref, shallowRef } from 'vue';
import { credits } from '../words/format';
import { word } from '../words/language';
import { exactTableName } from '../words/rules';
import RulesChooser from '../coach/RulesChooser.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import SelectField from '../ui/SelectField.vue';
import NewPinDialog from './NewPinDialog.vue';
import type { KioskSetupState } from './setup';

const { kiosk } = defineProps<{ kiosk: KioskSetupState }>();
const choosingRules = shallowRef<Rules | null>(null);
const choosingPin = ref(false);
/** A choice of At login that waits for a PIN, without which the kiosk would start unlocked. */
const loginWanted = ref<KioskSettings['atLogin']>(null);
/** Stored at every key, since quitting ends no edit. The stored name is trimmed, so it must not write back. */
const typedVenue = ref<string | null>(null);

/** Lists, because a kiosk may have no keyboard. They hold the value in force, whatever it is. */
function amounts(usual: number[], current: number, name: (value: number) => string): [number, string][] {
  return [...new Set([...usual, current])].sort((a, b) => a - b).map((value) => [value, name(value)]);
}
const GUEST_CREDITS = [50, 100, 200, 500, 1000, 2000, 5000, 10_000].map((each) => each * CREDIT);
const IDLE_SECONDS = [15, 30, 45, 60, 90, 120, 300, 600];

const SOUNDS: [KioskSettings['sound'], string][] = [
  ['off', 'Off'],
  ['guests', 'Only for guests'],
  ['always', 'In the demonstration too'],
];
const AT_LOGIN: [KioskSettings['atLogin'], string][] = [
  [null, 'Do not start'],
  ['play', 'Start the kiosk'],
  ['display', 'Start display only'],
];

const screens = computed((): [number | null, string][] => {
  const connected = (kiosk.setup?.screens ?? []).map(({ id, named }): [number, string] => [id, word(named)]);
  const chosen = kiosk.setup?.settings.screen ?? null;
  const missing = chosen !== null && !connected.some(([id]) => id === chosen);
  return [
    [null, 'The main screen'],
    ...connected,
    ...(missing ? [[chosen, 'Not connected'] as [number, string]] : []),
  ];
});

async function saveRules(rules: Rules): Promise<void> {
  await kiosk.configure({ rules });
  choosingRules.value = null;
}

function typeVenue(text: string): void {
  typedVenue.value = text;
  void kiosk.configure({ venue: text.trim() });
}

function chooseLogin(atLogin: KioskSettings['atLogin'] = null): void {
  if (atLogin && !kiosk.setup?.hasPin) loginWanted.value = atLogin;
  else void kiosk.configure({ atLogin });
}

function closePinDialog(): void {
  choosingPin.value = false;
  loginWanted.value = null;
}

async function savePin(pin: string): Promise<void> {
  const atLogin = loginWanted.value;
  closePinDialog();
  if ((await kiosk.setPin(pin)) && atLogin) await kiosk.configure({ atLogin });
}
</script>

<template>
  <div v-if="kiosk.setup" class="options">
    <div class="field">
      <span class="caps">Table</span>
      <button
        class="button choice"
        aria-label="Choose the kiosk’s table"
        @click="choosingRules = kiosk.setup.settings.rules"
      >
        <span>{{ exactTableName(kiosk.setup.settings.rules) }}</span>
      </button>
    </div>
    <label class="field">
      <span class="caps">Venue name on the felt</span>
      <input
        class="input"
        :maxlength="VENUE_LENGTH"
        :value="typedVenue ?? kiosk.setup.settings.venue"
        @input="typeVenue(($event.target as HTMLInputElement).value)"
        @blur="typedVenue = null"
      />
    </label>
    <SelectField
      label="A guest’s credits"
      :options="amounts(GUEST_CREDITS, kiosk.setup.settings.credits, credits)"
      :model-value="kiosk.setup.settings.credits"
      @update:model-value="kiosk.configure({ credits: $event })"
    />
    <SelectField
      label="Idle time"
      :options="amounts(IDLE_SECONDS, kiosk.setup.settings.idleSeconds, (seconds) => `${seconds} seconds`)"
      :model-value="kiosk.setup.settings.idleSeconds"
      @update:model-value="kiosk.configure({ idleSeconds: $event })"
    />
    <SelectField
      label="Kiosk sound"
      :options="SOUNDS"
      :model-value="kiosk.setup.settings.sound"
      @update:model-value="kiosk.configure({ sound: $event })"
    />
    <SelectField
      label="Screen"
      :options="screens"
      :model-value="kiosk.setup.settings.screen"
      @update:model-value="kiosk.configure({ screen: $event })"
    />
    <SelectField
      label="At login"
      :options="AT_LOGIN"
      :model-value="loginWanted ?? kiosk.setup.settings.atLogin"
      @update:model-value="chooseLogin"
    />
    <div class="field">
      <span class="caps">PIN</span>
      <button class="button choice" @click="choosingPin = true">
        {{ kiosk.setup.hasPin ? 'Change the PIN…' : 'Set a PIN…' }}
      </button>
    </div>
  </div>
  <p v-if="kiosk.problem" class="loss" role="alert">{{ kiosk.problem }}</p>

  <ModalDialog v-if="choosingRules" title="The kiosk’s table" wide @close="choosingRules = null">
    <RulesChooser v-model="choosingRules" />
    <template #buttons
      ><button class="button primary" @click="saveRules(choosingRules)">Use this table</button></template
    >
  </ModalDialog>
  <NewPinDialog v-if="choosingPin || loginWanted" @chosen="savePin" @close="closePinDialog" />
</template>

<style scoped>
.options {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.8rem 1rem;
}

.button.choice {
  justify-content: start;
  font-weight: 400;
}

.choice span {
  overflow: hidden;
  text-overflow: ellipsis;
}

@media (height <= 560px) {
  .options {
    row-gap: 0.3rem;
  }
}
</style>
