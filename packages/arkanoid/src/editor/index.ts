import { defineCabinet, type GamePageSetup } from '@lilypad-arcade/cabinet';
import { ArkanoidElement } from '../index.js';
import { PictureElement } from '../sets/picture.js';
import { BoardElement } from './board.js';
import { EditorElement } from './editor.js';

/** Makes the level editor. A `set` in its query is the one that it opens. */
export function createEditor(setup: GamePageSetup): HTMLElement {
  defineCabinet('arcade-arkanoid', ArkanoidElement);
  defineCabinet('arcade-arkanoid-picture', PictureElement);
  defineCabinet('arcade-arkanoid-board', BoardElement);
  defineCabinet('arcade-arkanoid-editor', EditorElement);
  return Object.assign(document.createElement('arcade-arkanoid-editor'), { setup });
}
