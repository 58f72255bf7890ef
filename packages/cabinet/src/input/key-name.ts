import { keyLabel, type KeyboardLayout } from '@lilypad-arcade/input';
import { translate } from '../localize.js';

/** A key's short name, in the language that is being rendered. */
export function keyName(code: string, layout: KeyboardLayout | undefined): string {
  return translate(keyLabel(code, layout));
}
