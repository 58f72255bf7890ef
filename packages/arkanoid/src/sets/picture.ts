import { Screen } from '@lilypad-arcade/cabinet';
import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { nextTask } from '@lilypad-arcade/storage';
import {
  css,
  html,
  LitElement,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { MAX_ROWS } from '../levels/index.js';
import { ROW_HEIGHT } from '../rules/grid.js';
import { WORLD } from '../rules/state.js';
import { drawLevel } from './draw-level.js';

/** The part of the game's world that can hold bricks. */
export const BOARD = { width: WORLD.width, height: MAX_ROWS * ROW_HEIGHT };

/** A level's bricks and bonuses in the game's own art, at any size. */
export class PictureElement extends LitElement {
  static override properties: PropertyDeclarations = {
    layout: {},
    bonuses: {},
    lazy: { type: Boolean },
    world: { attribute: false },
  };
  static override styles: CSSResultGroup = css`
    :host {
      display: block;
      position: relative;
      overflow: hidden;
    }
    canvas {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
    }
  `;

  declare layout: string;
  declare bonuses: string | undefined;
  /** A change may show a frame late, so that a page of thumbnails does not hold up a press. */
  declare lazy: boolean;
  /** The size of what is shown, in the game's units. The default is the whole board. */
  declare world: typeof BOARD | undefined;

  readonly #canvas = document.createElement('canvas');
  #screen: Screen | undefined;
  #hasDrawn = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.ariaHidden = 'true';
    // Each first drawing paints its own sprites, and a page has dozens of pictures.
    this.#screen = new Screen(this.#canvas, () => this.#show(!this.#hasDrawn));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#screen?.dispose();
  }

  protected override render(): TemplateResult {
    return html`${this.#canvas}`;
  }

  protected override updated(): void {
    if (this.#screen?.size) this.#show(this.lazy);
  }

  #show(later: boolean): void {
    if (later) void nextTask().then(() => this.#draw());
    else this.#draw();
  }

  #draw(): void {
    this.#hasDrawn = true;
    const still = { alpha: 1, elapsedSeconds: 0, reducedMotion: true, highContrast: false };
    const view = { draw: (layout: string, frame: Frame) => drawLevel(frame, layout, this.bonuses) };
    this.#screen?.draw(view, this.layout, {
      ...still,
      pointer: undefined,
      world: this.world ?? BOARD,
    });
  }
}
