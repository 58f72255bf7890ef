export { SHADOW } from '../brick.js';
export { bonusSprite } from './bonus-sprite.js';
export { brickSprite } from './brick-sprite.js';
export { BONUS_NAMES, BRICK_NAMES } from './names.js';
