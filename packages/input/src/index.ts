export { DIRECTION_BINDINGS, type Bindings, type Direction } from './bindings.js';
