<script setup lang="ts">
import { CARD_BACKS, FELTS } from '@shared/player/settings';
import PlayingCard from '../felt/cards/PlayingCard.vue';
import { useSettings } from '../state/settings';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import { t } from '../words/language';
import LookChoice from './LookChoice.vue';
import SettingRow from './SettingRow.vue';

const settings = useSettings();
</script>

<template>
  <section class="panel stack">
    <h2>{{ t('look.title') }}</h2>
    <SettingRow :name="t('look.felt')">
      <LookChoice
        v-slot="{ value }"
        v-model="settings.fields.felt"
        :label="t('look.felt')"
        :options="FELTS.map((felt) => [felt, t(`look.felt.${felt}`)] as const)"
      >
        <span class="cloth" :data-felt="value" />
      </LookChoice>
    </SettingRow>
    <SettingRow :name="t('look.cardBack')">
      <LookChoice
        v-slot="{ value }"
        v-model="settings.fields.cardBack"
        :label="t('look.cardBack')"
        :options="CARD_BACKS.map((back) => [back, t(`look.cardBack.${back}`)] as const)"
      >
        <PlayingCard :card="null" :look="{ ...settings.look, cardBack: value }" />
      </LookChoice>
    </SettingRow>
    <SettingRow :name="t('look.faces')" :text="t('look.faces.text')">
      <LookChoice
        v-slot="{ value }"
        v-model="settings.fields.largeIndices"
        :label="t('look.faces')"
        :options="[
          [false, t('look.faces.full')],
          [true, t('look.faces.large')],
        ]"
      >
        <PlayingCard card="Qd" :look="{ ...settings.look, largeIndices: value }" />
      </LookChoice>
    </SettingRow>
    <SettingRow :name="t('settings.deck')" :text="t('settings.deck.text')">
      <ChoiceGroup
        v-model="settings.fields.fourColour"
        :label="t('settings.deck')"
        hide-label
        :options="[
          [false, t('settings.deck.two')],
          [true, t('settings.deck.four')],
        ]"
      />
    </SettingRow>
  </section>
</template>

<style scoped>
.cloth {
  flex: 1;
  border-radius: calc(0.6 * var(--radius));
  background: radial-gradient(var(--felt-lit), var(--felt) 55%, var(--felt-shade) 130%);
  forced-color-adjust: none;
}

section .card {
  width: 3rem;
}
</style>
