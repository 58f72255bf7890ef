import { LocalizedElement } from '@lilypad-arcade/cabinet';
import { msg, type MessageSource } from '@lilypad-arcade/cabinet/localize';
import { whileConnected } from '@lilypad-arcade/cabinet/menus';
import { html, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit';
import { loadMessages } from '../language.js';
import { MAX_ROWS } from '../levels/index.js';
import { columnsOf, lineBetween, type Cell } from '../sets/cells.js';
import { steerByGamepad } from './board-gamepad.js';
import { pressKey } from './board-keys.js';
import { boardStyles } from './board-styles.js';
import type { Brush } from './brushes.js';
import { Cursor } from './cursor.js';
import { describeCell } from './describe-cell.js';
import type { EditorState } from './editor-state.js';
import { guides } from './guides.js';
import { sealedBricks } from './reach.js';

const SECONDARY_BUTTON = 2;

/** The surface that is painted. It fires `board-leave` when a gamepad wants to be out of it. */
export class BoardElement extends LocalizedElement {
  // The state changes in place, so the board renders whenever its parent does.
  static override properties: PropertyDeclarations = {
    state: { attribute: false, hasChanged: () => true },
  };
  static override styles: CSSResultGroup = boardStyles;

  declare state: EditorState;

  readonly #cursor = new Cursor(() => this.#columns);
  /** By pointer. Fingers that are down together make one stroke. */
  readonly #drags = new Map<number, { levelId: string; brush: Brush; last: Cell }>();
  #stroke = Symbol('stroke');
  #announcing = false;

  constructor() {
    super();
    const controls = {
      cursor: this.#cursor,
      state: () => this.state,
      onUse: () => this.#announce(),
      onLeave: () => this.dispatchEvent(new Event('board-leave')),
    };
    whileConnected(this, (signal) => steerByGamepad(this, controls, signal));
  }

  get #columns(): number {
    return columnsOf(this.state.set.record.layout);
  }

  protected override get ownMessages(): MessageSource {
    return loadMessages;
  }

  protected override render(): TemplateResult {
    const { set, tools } = this.state;
    const level = set.current;
    const sealed = sealedBricks(level);
    const { cell } = this.#cursor;
    return html`
      <div
        role="application"
        aria-label=${msg('Board', { desc: 'The grid on which a level is painted' })}
        aria-description=${msg("Arrow keys move. Space paints. A brush's letter paints with that brush. Slash opens the next page of brushes. Delete erases. Tab leaves.")}
        tabindex="0"
        @pointerdown=${(event: PointerEvent) => this.#press(event)}
        @pointermove=${(event: PointerEvent) => this.#move(event)}
        @lostpointercapture=${({ pointerId }: PointerEvent) => this.#drags.delete(pointerId)}
        @contextmenu=${(event: Event) => event.preventDefault()}
        @keydown=${(event: KeyboardEvent) => pressKey(event, this.state, this.#cursor) && this.#announce()}
      >
        <arcade-arkanoid-picture
          .layout=${level.layout}
          .bonuses=${level.bonuses}
        ></arcade-arkanoid-picture>
        ${guides(this.#columns, cell, tools.mirror, sealed)}
      </div>
      <p aria-live=${this.#announcing ? 'polite' : 'off'} aria-atomic="true">
        ${describeCell(level, cell, sealed, tools.brush)}
      </p>
    `;
  }

  #announce(): void {
    this.#announcing = true;
    this.requestUpdate();
  }

  #press(event: PointerEvent): void {
    const { pointerId, button } = event;
    if (button !== 0 && button !== SECONDARY_BUTTON) return;
    (event.currentTarget as Element).setPointerCapture(pointerId);
    const brush = button === SECONDARY_BUTTON ? this.state.tools.eraser : this.state.tools.brush;
    if (this.#drags.size === 0) this.#stroke = Symbol('stroke');
    this.#cursor.cell = this.#cellAt(event);
    const last = this.#cursor.cell;
    this.#drags.set(pointerId, { levelId: this.state.set.record.id, brush, last });
    this.#move(event);
  }

  #move(event: PointerEvent): void {
    const drag = this.#drags.get(event.pointerId);
    const cell = this.#cellAt(event);
    this.#cursor.cell = cell;
    this.#announcing = false;
    this.requestUpdate();
    // An undo or another tab may have put a different level under the pointer.
    if (drag?.levelId !== this.state.set.record.id) return;
    const columns = this.#columns;
    const cells = lineBetween(drag.last, cell).filter(
      ({ row, column }) => row >= 0 && row < MAX_ROWS && column >= 0 && column < columns,
    );
    drag.last = cell;
    this.state.paint(cells, drag.brush, this.#stroke);
  }

  #cellAt({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    return {
      row: Math.floor(((clientY - top) / height) * MAX_ROWS),
      column: Math.floor(((clientX - left) / width) * this.#columns),
    };
  }
}
