import { clamp } from '@lilypad-arcade/geometry';
import {
  html,
  LitElement,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { MAX_ROWS } from '../levels/index.js';
import { rowsOf } from '../levels/layout.js';
import { BRUSH_NAMES, isBrush, type Brush } from './brushes.js';
import { guides } from './guides.js';
import { shortcutKey } from './keys.js';
import { columnsOf, lineBetween, type Cell } from './painting.js';
import { sealedBricks, type Sealed } from './reach.js';
import { boardStyles } from './board-styles.js';
import type { EditorState } from './editor-state.js';

const MOVES: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
const SECONDARY_BUTTON = 2;

/** The surface that is painted, by pointer or by keyboard. */
export class BoardElement extends LitElement {
  // The state changes in place, so the board renders whenever its parent does.
  static override properties: PropertyDeclarations = {
    state: { attribute: false, hasChanged: () => true },
  };
  static override styles: CSSResultGroup = boardStyles;

  declare state: EditorState;

  #cursor: Cell = { row: 0, column: 0 };
  /** By pointer. Fingers that are down together make one stroke. */
  readonly #drags = new Map<number, { levelId: string; brush: Brush; last: Cell }>();
  #stroke = Symbol('stroke');
  #announcing = false;

  get #columns(): number {
    return columnsOf(this.state.set.record.layout);
  }

  protected override render(): TemplateResult {
    const { layout } = this.state.set.current;
    const sealed = sealedBricks(layout);
    this.#cursor = this.#within(this.#cursor);
    return html`
      <div
        role="application"
        aria-label="Board"
        aria-description="Arrow keys move. Space paints. A brick's letter paints that brick. Delete erases. Tab leaves."
        tabindex="0"
        @pointerdown=${(event: PointerEvent) => this.#press(event)}
        @pointermove=${(event: PointerEvent) => this.#move(event)}
        @lostpointercapture=${({ pointerId }: PointerEvent) => this.#drags.delete(pointerId)}
        @contextmenu=${(event: Event) => event.preventDefault()}
        @keydown=${(event: KeyboardEvent) => this.#key(event)}
      >
        <arcade-arkanoid-picture .layout=${layout}></arcade-arkanoid-picture>
        ${guides(this.#columns, this.#cursor, this.state.mirror, sealed)}
      </div>
      <p aria-live=${this.#announcing ? 'polite' : 'off'} aria-atomic="true">
        ${this.#describe(layout, sealed)}
      </p>
    `;
  }

  #describe(layout: string, sealed: Sealed): string {
    const { row, column } = this.#cursor;
    const kind = rowsOf(layout)[row]?.[column] ?? '.';
    const content = kind !== '.' && isBrush(kind) ? BRUSH_NAMES[kind].toLowerCase() : 'empty';
    const cell = row * this.#columns + column;
    let reach = '';
    if (sealed.unbreakable.includes(cell)) reach = ', out of reach';
    else if (sealed.firefliesOnly.includes(cell)) reach = ', for fireflies only';
    return `Row ${row + 1}, column ${column + 1}: ${content}${reach}`;
  }

  #press(event: PointerEvent): void {
    const { pointerId, button } = event;
    if (button !== 0 && button !== SECONDARY_BUTTON) return;
    (event.currentTarget as Element).setPointerCapture(pointerId);
    const brush = button === SECONDARY_BUTTON ? '.' : this.state.brush;
    if (this.#drags.size === 0) this.#stroke = Symbol('stroke');
    const last = this.#within(this.#cellAt(event));
    this.#drags.set(pointerId, { levelId: this.state.set.record.id, brush, last });
    this.#move(event);
  }

  #move(event: PointerEvent): void {
    const drag = this.#drags.get(event.pointerId);
    const cell = this.#cellAt(event);
    this.#cursor = this.#within(cell);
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

  #key(event: KeyboardEvent): void {
    // Some keyboards need AltGr, which is reported as Ctrl and Alt, or Option for "#".
    if (event.key !== '#' && (event.ctrlKey || event.metaKey || event.altKey)) return;
    const { state } = this;
    const from = this.#cursor;
    const move = MOVES[event.key];
    const key = shortcutKey(event);
    if (move) {
      this.#cursor = this.#within({ row: from.row + move[0], column: from.column + move[1] });
      if (event.shiftKey) state.paint(lineBetween(from, this.#cursor), state.brush);
    } else if (isBrush(key)) {
      state.choose(key);
      state.paint([from], key);
    } else if (key === ' ' || key === 'ENTER') state.paint([from], state.brush);
    else if (key === 'DELETE' || key === 'BACKSPACE') state.paint([from], '.');
    else if (key !== 'M') return;
    else if (!event.repeat) state.toggleMirror();
    event.preventDefault();
    this.#announcing = true;
    this.requestUpdate();
  }

  #cellAt({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    return {
      row: Math.floor(((clientY - top) / height) * MAX_ROWS),
      column: Math.floor(((clientX - left) / width) * this.#columns),
    };
  }

  #within({ row, column }: Cell): Cell {
    return { row: clamp(row, 0, MAX_ROWS - 1), column: clamp(column, 0, this.#columns - 1) };
  }
}
