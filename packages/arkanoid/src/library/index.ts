import { defineCabinet, type GamePageSetup } from '@lilypad-arcade/cabinet';
import { PictureElement } from '../sets/picture.js';
import { LibraryElement } from './page/library.js';
import { PreviewElement } from './page/preview.js';

/** Makes the library of level sets. A `set` in its query is the one that has focus at first. */
export function createLibrary(setup: GamePageSetup): HTMLElement {
  defineCabinet('arcade-arkanoid-picture', PictureElement);
  defineCabinet('arcade-arkanoid-preview', PreviewElement);
  defineCabinet('arcade-arkanoid-library', LibraryElement);
  return Object.assign(document.createElement('arcade-arkanoid-library'), { setup });
}
