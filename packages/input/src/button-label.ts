const BUTTON_LABELS = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← → Home'.split(' ');

/** What is printed on a button of a standard gamepad, or else its number. It suits any language. */
export function buttonLabel(button: number): string {
  return BUTTON_LABELS[button] ?? `#${button}`;
}
