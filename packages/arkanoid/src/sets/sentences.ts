import { translate, type Message } from '@lilypad-arcade/cabinet/localize';
import { describeStorageError } from '@lilypad-arcade/cabinet/menus';

/** Something to tell the player, in a form that can be kept: a message, or why storage failed. */
export type Sentence = Message | { storageError: unknown };

/** Sentences side by side, in the language being rendered. */
export function tell(...sentences: Sentence[]): string {
  return sentences
    .map((sentence) =>
      typeof sentence === 'object' && 'storageError' in sentence
        ? describeStorageError(sentence.storageError)
        : translate(sentence),
    )
    .join(' ');
}
