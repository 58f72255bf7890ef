import type { GamePageSetup } from '@lilypad-arcade/cabinet';
import { ArkanoidElement } from '../index.js';
import { PictureElement } from '../sets/picture.js';
import { BoardElement } from './board.js';
import { EditorElement } from './editor.js';

/** Makes the level editor. A `set` in its query is the one that it opens. */
export function createEditor(setup: GamePageSetup): HTMLElement {
  const elements = {
    'arcade-arkanoid': ArkanoidElement,
    'arcade-arkanoid-picture': PictureElement,
    'arcade-arkanoid-board': BoardElement,
    'arcade-arkanoid-editor': EditorElement,
  };
  for (const [tag, element] of Object.entries(elements)) {
    if (!customElements.get(tag)) customElements.define(tag, element);
  }
  return Object.assign(document.createElement('arcade-arkanoid-editor'), { setup });
}
