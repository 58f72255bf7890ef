/** A key that types neither ASCII nor a Latin letter, as on a Cyrillic or Greek keyboard. */
const OTHER_SCRIPT = /^[^\p{ASCII}\p{Script=Latin}]/u;
const SIGNS: Record<string, string> = { Digit3: '#', Period: '.', Slash: '/' };

/**
 * The name of a shortcut's key, in capitals. A shortcut is a letter to remember, so it goes by what
 * the key types; in another script, by what the key in that place types on a US keyboard.
 */
export function shortcutKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  return (OTHER_SCRIPT.test(key) ? (SIGNS[code] ?? code.replace(/^Key/, '')) : key).toUpperCase();
}
