import { activeLocale, useLocale } from '@lilypad-arcade/cabinet/localize';
import { onTestFinished } from 'vitest';

/** For the rest of a test, every message is its English as `change` rewrites it. */
export function speak(change: (english: string) => string): void {
  const english = activeLocale();
  useLocale({ ...english, key: 'changed', lookUp: (message) => change(english.lookUp(message)) });
  onTestFinished(() => useLocale(english));
}
