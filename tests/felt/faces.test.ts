import { DECK, rankOf } from '@shared/game/cards';
import { expect, test } from 'vitest';
import { loadFace } from '../../renderer/felt/cards/face-drawings';

// The faces are retouched by matching the package's text, so a new version of it must not slip past that.
test.each([
  [false, false],
  [false, true],
  [true, false],
  [true, true],
])('every face is retouched (four colours: %s, large indices: %s)', async (fourColour, largeIndices) => {
  const inks = new Set();
  for (const card of DECK) {
    const face = await loadFace(card, { fourColour, largeIndices });
    expect(face).not.toMatch(/<\/?svg|<\?xml|width="239"|"(red|blue|green|black|#44F)"|<script| on\w+=/);
    expect(face.split(largeIndices ? 'height="70" x="-122"' : 'height="44" x="-121.5"')).toHaveLength(3);
    expect(/height="1[46]0" x="-[78]0"/.test(face)).toBe(rankOf(card) === 'A');
    inks.add(/stroke="([^"]+)" stroke-width="112"/.exec(face)[1]);
  }
  expect(inks.size).toBe(fourColour ? 4 : 2);
});
