<script setup lang="ts">
import { BookOpen, Hand } from '@lucide/vue';
import type { KioskStatus } from '@shared/desktop';
import type { Result } from '@shared/result';
import { DEFAULT_SETTINGS, type Settings } from '@shared/settings';
import { refAutoReset, useIntervalFn, useTimeoutFn } from '@vueuse/core';
import { ref, shallowRef, watch } from 'vue';
import { call, listen } from '../bridge';
import { lookOf } from '../felt/look';
import { useSettings } from '../state/settings';
import { FIRST_CHIP, useTable } from '../state/table';
import { t } from '../words/language';
import { givenName } from '../words/tables';
import DemonstrationView from './DemonstrationView.vue';
import GuestView from './GuestView.vue';
import './kiosk.css';
import OperatorDoor from './OperatorDoor.vue';
import { ignoreBrowserGestures, useCornerHold, useIdleSeconds, usePointerResting } from './presence';

const props = defineProps<{ initial: KioskStatus; settings: Settings }>();

/** Covers the second tap of a double tap. */
const SHIELD_MS = 500;
const SHIFT_EVERY_MS = 45_000;
const DOOR_IDLE_SECONDS = { locked: 30, unlocked: 120 };

const table = useTable();
const settingsStore = useSettings();
const status = shallowRef(props.initial);
const doorOpen = ref(props.initial.unlocked);
const guestDialog = ref<'rules' | 'score' | null>(null);
/** Up from the touch that seats a guest until just after it lifts, so that it presses nothing. */
const shielded = ref(false);
/** Up just after a dialog has closed, so that a double tap on its button presses nothing beneath. */
const settling = refAutoReset(false, SHIELD_MS);
watch(
  () => doorOpen.value || guestDialog.value !== null,
  (covered) => (settling.value = !covered),
);
const idle = useIdleSeconds();
const pointerResting = usePointerResting();

function take(next: KioskStatus): void {
  status.value = next;
  guestDialog.value = null;
  idle.value = 0;
  // A guest gets the defaults, not the owner's speed, coach or count.
  const owners = { ...lookOf(props.settings), customTables: props.settings.customTables };
  settingsStore.values = { ...DEFAULT_SETTINGS, ...owners, muted: next.settings.sound === 'off' };
  if (next.guest) table.sit(next.guest);
  table.chip = FIRST_CHIP;
}

async function change(request: Promise<Result<KioskStatus>>): Promise<void> {
  const reply = await request;
  if (reply.ok) take(reply.value);
}

function welcome(): void {
  if (status.value.guest || shielded.value || settling.value) return;
  shielded.value = true;
  void change(call('kiosk.seatGuest'));
}

const { start: lowerShield } = useTimeoutFn(() => (shielded.value = false), SHIELD_MS, { immediate: false });

async function resume(): Promise<void> {
  // The press on the corner seated a guest who never played.
  if (status.value.guest && table.committed.revision === 0) await call('kiosk.dismissGuest');
  await change(call('kiosk.lock'));
  doorOpen.value = shielded.value = false;
}

take(props.initial);
ignoreBrowserGestures();
useCornerHold(() => (doorOpen.value ||= status.value.hasPin));
listen('kiosk-way-out', (next) => {
  take(next);
  doorOpen.value = true;
});
watch(
  idle,
  (seconds) =>
    doorOpen.value && seconds >= DOOR_IDLE_SECONDS[status.value.unlocked ? 'unlocked' : 'locked'] && resume(),
);

const shift = ref(0);
useIntervalFn(() => (shift.value += Number(!status.value.guest)), SHIFT_EVERY_MS);
</script>

<template>
  <!-- Against burn-in, the picture wanders without repeating itself, and the strip's ends change places. -->
  <div
    class="kiosk column"
    :class="{ resting: pointerResting }"
    :style="{ '--across': Math.sin(shift * 2.4), '--down': Math.sin(shift * 1.3) }"
  >
    <header :class="{ swapped: !status.guest && shift % 2 === 1 }">
      <h1 v-if="!status.guest" class="badge caps">{{ t('kiosk.demonstration') }}</h1>
      <h1 v-else class="unseen">{{ t('kiosk.heading') }}</h1>
      <p v-if="!status.guest && status.mode === 'play'" class="invitation"><Hand /> {{ t('kiosk.touch') }}</p>
      <p class="no-prizes">{{ t('kiosk.noPrizes') }}</p>
      <div v-if="status.guest" class="row">
        <button class="button" @click="guestDialog = 'rules'"><BookOpen /> {{ t('kiosk.rules') }}</button>
        <button class="button" @click="guestDialog = 'score'">{{ t('kiosk.finish') }}</button>
      </div>
    </header>

    <main>
      <GuestView
        v-if="status.guest"
        v-model="guestDialog"
        :settings="status.settings"
        :started-with="status.guestCredits"
        :idle="doorOpen ? 0 : idle"
        @again="change(call('kiosk.seatGuest'))"
        @leave="change(call('kiosk.dismissGuest'))"
      />
      <DemonstrationView
        v-else
        :key="JSON.stringify(status.settings.rules)"
        :table="status.demonstration"
        :venue="status.settings.venue || (givenName(status.settings.rules) ?? '')"
        :volume="status.settings.sound === 'always' ? DEFAULT_SETTINGS.volume : 0"
      />
      <button
        v-if="status.mode === 'play' && (!status.guest || shielded)"
        class="shield"
        :aria-label="t('kiosk.touch')"
        @pointerdown="welcome"
        @pointerup="lowerShield()"
        @pointercancel="lowerShield()"
        @click="(welcome(), lowerShield())"
      />
      <div v-if="settling" class="shield" />
    </main>
    <OperatorDoor v-if="doorOpen" :unlocked="status.unlocked" @unlock="take" @resume="resume" />
  </div>
</template>
