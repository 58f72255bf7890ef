import type { GamePageSetup } from '@lilypad-arcade/cabinet';
import { PictureElement } from '../sets/picture.js';
import { LibraryElement } from './page/library.js';
import { PreviewElement } from './page/preview.js';

/** Makes the library of level sets. A `set` in its query is the one that has focus at first. */
export function createLibrary(setup: GamePageSetup): HTMLElement {
  const elements = {
    'arcade-arkanoid-picture': PictureElement,
    'arcade-arkanoid-preview': PreviewElement,
    'arcade-arkanoid-library': LibraryElement,
  };
  for (const [tag, element] of Object.entries(elements)) {
    if (!customElements.get(tag)) customElements.define(tag, element);
  }
  return Object.assign(document.createElement('arcade-arkanoid-library'), { setup });
}
