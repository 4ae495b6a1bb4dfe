import type { Settings } from '@shared/settings';
import crimson from './backs/crimson.svg';
import navy from './backs/navy.svg';
import onyx from './backs/onyx.svg';

export type Look = Pick<Settings, 'felt' | 'cardBack' | 'fourColour' | 'largeIndices'>;

export const lookOf = ({ felt, cardBack, fourColour, largeIndices }: Look): Look => ({
  felt,
  cardBack,
  fourColour,
  largeIndices,
});

export const BACKS: Record<Look['cardBack'], string> = { crimson, navy, onyx };
