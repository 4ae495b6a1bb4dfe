import type { Card } from '@shared/game/cards';
import { shallowReactive } from 'vue';
import type { Deck } from './face-drawings';

const loaded = shallowReactive(new Map<string, string>());

/** Empty until the face has loaded, which a computed value that asks for it then hears of. */
export function faceOf(card: Card, deck: Deck): string {
  const key = `${card} ${deck.fourColour} ${deck.largeIndices}`;
  // Even the list of the drawings is kept out of the launch.
  if (!loaded.has(key))
    void import('./face-drawings').then(async ({ loadFace }) => loaded.set(key, await loadFace(card, deck)));
  return loaded.get(key) ?? '';
}
