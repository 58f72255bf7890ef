export { DIRECTION_BINDINGS, type Bindings, type Direction } from './bindings.js';
export { createInput, type Input, type InputSetup } from './input.js';
export { keyLabel, readKeyboardLayout, type KeyboardLayout } from './key-labels.js';
export { isGameKey } from './keyboard.js';
