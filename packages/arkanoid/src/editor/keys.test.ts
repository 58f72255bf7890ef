import { expect, test } from 'vitest';
import { shortcutKey } from './keys.js';

test.each([
  ['AZERTY', 'z', 'KeyW', 'Z'],
  ['AZERTY', 'w', 'KeyZ', 'W'],
  ['QWERTZ', 'y', 'KeyZ', 'Y'],
  ['Dvorak', ';', 'KeyZ', ';'],
  ['BÉPO', 'à', 'KeyZ', 'À'],
  ['Russian', 'я', 'KeyZ', 'Z'],
  ['Russian', 'Я', 'KeyZ', 'Z'],
  ['Russian', '№', 'Digit3', '#'],
  ['Greek', 'ρ', 'KeyR', 'R'],
  ['any', 'Enter', 'NumpadEnter', 'ENTER'],
])('on %s, "%s" at %s is the shortcut %s', (_, key, code, expected) => {
  expect(shortcutKey({ key, code })).toBe(expected);
});
