import { hashText } from '@lilypad-arcade/engine';
import type { Round } from '../rules/rounds.js';

/** Tells lists of rounds apart, whatever the encoding or line endings of their files. */
export function fingerprint(rounds: readonly Round[]): string {
  const texts = rounds.map(({ name, author, layout, bonuses }) =>
    JSON.stringify([name, author, layout, bonuses]),
  );
  const text = texts.join();
  // One hash has only 32 bits, too few for a thousand sets.
  const second = hashText(texts.map((level) => hashText(level)).join());
  return [text.length, hashText(text), second].map((part) => part.toString(36)).join('-');
}
