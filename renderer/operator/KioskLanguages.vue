<script setup lang="ts">
import { type Language, LANGUAGE_CHOICES, LANGUAGE_NAMES, LANGUAGES } from '@shared/messages/languages';
import type { KioskSettings } from '@shared/player/settings';
import { computed } from 'vue';
import SelectField from '../ui/SelectField.vue';
import { t, wording } from '../words/language';

const { settings } = defineProps<{ settings: KioskSettings }>();
const emit = defineEmits<{ change: [changes: Partial<KioskSettings>] }>();

const choices = computed(() => [[null, t('operator.appLanguage')] as const, ...LANGUAGE_CHOICES]);
const own = computed(() => settings.language ?? wording.value.language);
const others = computed(() => LANGUAGES.filter((each) => each !== own.value));

const hasChoice = computed(() => others.value.some((each) => settings.offered.includes(each)));

/** Where guests have a choice, the language that was the kiosk's own stays among it. */
function choose(language: Language | null = null): void {
  const offered = LANGUAGES.filter((each) => each === own.value || settings.offered.includes(each));
  emit('change', { language, offered: hasChoice.value ? offered : [] });
}

function toggle(language: Language): void {
  const offered = LANGUAGES.filter((each) => settings.offered.includes(each) !== (each === language));
  emit('change', { offered });
}
</script>

<template>
  <SelectField
    :label="t('operator.language')"
    :options="choices"
    :model-value="settings.language"
    @update:model-value="choose"
  />
  <fieldset>
    <legend class="caps">{{ t('operator.offered') }}</legend>
    <div class="row">
      <button
        v-for="language in others"
        :key="language"
        class="button"
        :lang="language"
        :aria-pressed="settings.offered.includes(language)"
        @click="toggle(language)"
      >
        {{ LANGUAGE_NAMES[language] }}
      </button>
    </div>
    <label v-if="hasChoice">
      <input
        type="checkbox"
        :checked="settings.takeTurns"
        @change="emit('change', { takeTurns: !settings.takeTurns })"
      />
      {{ t('operator.takeTurns') }}
    </label>
  </fieldset>
</template>

<style scoped>
.row {
  gap: 0.3rem;
}

.button {
  flex: auto;
  padding-inline: 0.4rem;
}

label {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  min-height: var(--touch, var(--field-height));
}

input {
  flex: none;
}
</style>
