export { DIRECTION_BINDINGS, type Bindings, type Direction } from './bindings.js';
export type { WorldPoint } from './command-buffer.js';
export { actionOf } from './device.js';
export { PAD, standardGamepads, watchGamepads, type GamepadListener } from './gamepads.js';
export { createInput, type Input, type InputSetup } from './input.js';
export { buttonLabel } from './button-label.js';
export { keyLabel } from './key-label.js';
export { readKeyboardLayout, type KeyboardLayout } from './keyboard-layout.js';
export { isGameKey } from './keyboard.js';
