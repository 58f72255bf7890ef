import { Screen } from '@lilypad-arcade/cabinet';
import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import {
  css,
  html,
  LitElement,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { bonusSprite, brickSprite, SHADOW } from '../draw/content/index.js';
import { MAX_ROWS } from '../levels/index.js';
import { isBrickKind } from '../rules/content/all-bricks.js';
import { isBonusKind } from '../rules/content/bonuses.js';
import { ROW_HEIGHT } from '../rules/grid.js';
import { WORLD } from '../rules/state.js';
import { gridOf } from './cells.js';

/** The part of the game's world that can hold bricks. */
export const BOARD = { width: WORLD.width, height: MAX_ROWS * ROW_HEIGHT };

/** The width of cell at which a bonus is drawn at its own size. In a narrower one it shrinks. */
const BONUS_CELL_WIDTH = 48;

/** A level's bricks and bonuses in the game's own art, at any size. */
export class PictureElement extends LitElement {
  static override properties: PropertyDeclarations = {
    layout: {},
    bonuses: {},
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
  /** The size of what is shown, in the game's units. The default is the whole board. */
  declare world: typeof BOARD | undefined;

  readonly #canvas = document.createElement('canvas');
  #screen: Screen | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.ariaHidden = 'true';
    this.#screen = new Screen(this.#canvas, () => this.#draw());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#screen?.dispose();
  }

  protected override render(): TemplateResult {
    return html`${this.#canvas}`;
  }

  protected override updated(): void {
    if (this.#screen?.size) this.#draw();
  }

  #draw(): void {
    const still = { alpha: 1, elapsedSeconds: 0, reducedMotion: true, highContrast: false };
    const view = { draw: (layout: string, frame: Frame) => drawLevel(frame, layout, this.bonuses) };
    this.#screen?.draw(view, this.layout, {
      ...still,
      pointer: undefined,
      world: this.world ?? BOARD,
    });
  }
}

function drawLevel(frame: Frame, layout: string, bonuses: string | undefined): void {
  const { context, world } = frame;
  context.fillStyle = '#0e1430';
  context.fillRect(0, 0, world.width, world.height);
  const eachCell = (
    text: string | undefined,
    draw: (symbol: string, x: number, y: number, width: number) => void,
  ): void =>
    gridOf(text).forEach((line, row) => {
      const width = world.width / line.length;
      // A world that is lower than the board, as a brush's, has its one row in the middle.
      const y = world.height < 2 * ROW_HEIGHT ? world.height / 2 : (row + 0.5) * ROW_HEIGHT;
      line.forEach((symbol, column) => draw(symbol, (column + 0.5) * width, y, width));
    });

  eachCell(layout, (kind, x, y, width) => {
    if (isBrickKind(kind)) frame.stamp(brickSprite(kind, width), x + SHADOW / 2, y + SHADOW / 2);
  });
  eachCell(bonuses, (kind, x, y, width) => {
    if (!isBonusKind(kind)) return;
    const scale = Math.min(width / BONUS_CELL_WIDTH, 1);
    frame.stamp(bonusSprite(kind), x, y, { scaleX: scale, scaleY: scale });
  });
}
