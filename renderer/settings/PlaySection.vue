<script setup lang="ts">
import { COACH_MODES, type Settings, SPEEDS } from '@shared/settings';
import { capitalised } from '@shared/text';
import { playSound } from '../felt/sounds';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import SettingRow from './SettingRow.vue';
import { useSettings } from '../state/settings';

const settings = useSettings();

const COACH_TEXT: Record<Settings['coach'], string> = {
  off: 'No hints. Your rounds are still graded in History.',
  'on-request': 'Press Hint, or H, to see what each choice is worth.',
  warn: 'A costly choice asks once more, and shows its cost.',
  always: 'The best choice is always marked.',
};
const DECKS = [
  [false, 'Two colours'],
  [true, 'Four colours'],
] as const;

const named = <Value extends string>(values: readonly Value[]): [Value, string][] =>
  values.map((value) => [value, capitalised(value).replace('-', ' ')]);

async function setVolume(event: Event): Promise<void> {
  await settings.update({ volume: (event.target as HTMLInputElement).valueAsNumber });
  playSound('chip', settings.volume);
}
</script>

<template>
  <section class="panel stack">
    <h2>Play</h2>
    <SettingRow name="Coach" :text="COACH_TEXT[settings.values.coach]">
      <ChoiceGroup
        label="Coach"
        hide-label
        :options="named(COACH_MODES)"
        :model-value="settings.values.coach"
        @update:model-value="settings.update({ coach: $event })"
      />
    </SettingRow>
    <SettingRow
      name="Speed"
      :text="
        settings.reducedMotion ? 'Your system asks for reduced motion, so cards land at once.' : undefined
      "
    >
      <ChoiceGroup
        label="Speed"
        hide-label
        :options="named(SPEEDS)"
        :model-value="settings.values.speed"
        @update:model-value="settings.update({ speed: $event })"
      />
    </SettingRow>
    <SettingRow name="Deck" text="Four colours make diamonds blue and clubs green.">
      <ChoiceGroup
        label="Deck"
        hide-label
        :options="DECKS"
        :model-value="settings.values.fourColour"
        @update:model-value="settings.update({ fourColour: $event })"
      />
    </SettingRow>
    <SettingRow name="Sound">
      <input
        type="range"
        aria-label="Volume"
        max="1"
        step="0.05"
        :value="settings.values.volume"
        @change="setVolume"
      />
      <label class="row">
        <input
          type="checkbox"
          :checked="settings.values.muted"
          @change="settings.update({ muted: !settings.values.muted })"
        />
        Muted
      </label>
    </SettingRow>
  </section>
</template>

<style scoped>
[type='range'] {
  width: 12rem;
  margin-right: 1rem;
}
</style>
