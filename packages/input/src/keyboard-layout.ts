/** What is printed on each key of the player's keyboard, by `KeyboardEvent.code`. */
export type KeyboardLayout = ReadonlyMap<string, string>;

interface NavigatorWithKeyboard {
  keyboard?: { getLayoutMap(): Promise<KeyboardLayout> };
}

/** Asks the browser for the keyboard's layout. Only Chromium tells, and not in every frame. */
export async function readKeyboardLayout(): Promise<KeyboardLayout | undefined> {
  return (navigator as NavigatorWithKeyboard).keyboard?.getLayoutMap().catch(() => undefined);
}
