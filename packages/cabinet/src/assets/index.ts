export { sample, type Sample } from '@lilypad-arcade/sound';
export type { Asset } from './asset.js';
export {
  image,
  spriteSheet,
  type ImageAsset,
  type ImageSetup,
  type SheetSetup,
  type SpriteSheet,
} from './images.js';
