import { isText } from '../fields.js';

/** Spells out what could steer a terminal or reorder a line. Inside a JSON string, it means the same. */
export function printable(text: string): string {
  return text.replace(/[^ -~]/gu, (character) => {
    const code = character.charCodeAt(0);
    return isText(character, 2) ? character : `\\u${code.toString(16).padStart(4, '0')}`;
  });
}
