import type { KeyboardLayout } from './keyboard-layout.js';

const NAMED_KEYS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Delete: 'Del',
};

/** A short name for a key, in English: `KeyW` is "W", or "Z" given a French layout. */
export function keyLabel(code: string, layout?: KeyboardLayout): string {
  return (
    NAMED_KEYS[code] ??
    layout?.get(code)?.toUpperCase() ??
    code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2')
  );
}
