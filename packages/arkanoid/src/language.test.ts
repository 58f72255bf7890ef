import { activeLocale, resolveLocale, str } from '@lilypad-arcade/cabinet/localize';
import { expect, test } from 'vitest';
import { writeIn } from './language.js';

test('text to keep is in the given language, without marks, and rendering is not disturbed', async () => {
  const arabic = await resolveLocale(['ar'], [{ ar: { '{0} copy': 'نسخة {0}' } }]);
  const rendering = activeLocale();
  expect(writeIn(arabic!, str`${'Pond'} copy`)).toBe('نسخة Pond');
  expect(activeLocale()).toBe(rendering);
});
