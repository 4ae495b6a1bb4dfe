import { expect, test } from 'vitest';
import { keyName } from '../../renderer/ui/keys';

test.each([
  ['QWERTY', 'S', 'KeyS', 's'],
  ['QWERTY', ' ', 'Space', 'space'],
  ['QWERTY', 'ArrowLeft', 'ArrowLeft', 'arrowleft'],
  ['a number pad', '2', 'Numpad2', '2'],
  ['AZERTY', 'é', 'Digit2', '2'],
  ['AZERTY', ',', 'KeyM', ','],
  ['AZERTY', '?', 'KeyM', '?'],
  ['AZERTY', 'm', 'Semicolon', 'm'],
  ['BÉPO', ',', 'KeyG', ','],
  ['BÉPO', 'è', 'KeyT', 'è'],
  ['BÉPO', 'g', 'Comma', 'g'],
  ['Arabic', '؟', 'Slash', '?'],
  ['Arabic', 'لا', 'KeyB', 'b'],
  ['Arabic', '٢', 'Digit2', '2'],
  ['Russian', 'ы', 'KeyS', 's'],
  ['Hindi', 'े', 'KeyS', 's'],
  ['an input method', 'Process', 'KeyD', 'd'],
])('on %s, “%s” at %s is the key “%s”', (_layout, key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});
