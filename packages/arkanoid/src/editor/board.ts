import { clamp } from '@lilypad-arcade/geometry';
import {
  html,
  LitElement,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { MAX_ROWS, unreachableCells } from '../levels/index.js';
import { BRUSH_NAMES, isBrush, type Brush } from './brushes.js';
import { guides } from './guides.js';
import { columnsOf, lineBetween, rowsOf, type Cell } from './painting.js';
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
  #drag: { pointerId: number; brush: Brush; stroke: symbol; last: Cell } | undefined;
  #announcing = false;

  get #columns(): number {
    return columnsOf(this.state.set.current.layout);
  }

  protected override render(): TemplateResult {
    const { layout } = this.state.set.current;
    const sealed = unreachableCells(layout);
    this.#cursor = this.#within(this.#cursor);
    return html`
      <div
        role="application"
        aria-label="Board"
        aria-description="Arrow keys move. Space paints. A brick's letter paints that brick. Delete erases. Tab leaves."
        tabindex="0"
        @pointerdown=${(event: PointerEvent) => this.#press(event)}
        @pointermove=${(event: PointerEvent) => this.#move(event)}
        @lostpointercapture=${({ pointerId }: PointerEvent) => this.#release(pointerId)}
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

  #describe(layout: string, sealed: readonly number[]): string {
    const { row, column } = this.#cursor;
    const kind = rowsOf(layout)[row]?.[column] ?? '.';
    const content = kind !== '.' && isBrush(kind) ? BRUSH_NAMES[kind].toLowerCase() : 'empty';
    const reach = sealed.includes(row * this.#columns + column) ? ', out of reach' : '';
    return `Row ${row + 1}, column ${column + 1}: ${content}${reach}`;
  }

  #press(event: PointerEvent): void {
    const { pointerId, button } = event;
    if (this.#drag || (button !== 0 && button !== SECONDARY_BUTTON)) return;
    (event.currentTarget as Element).setPointerCapture(pointerId);
    const brush = button === SECONDARY_BUTTON ? '.' : this.state.brush;
    this.#drag = {
      pointerId,
      brush,
      stroke: Symbol('drag'),
      last: this.#within(this.#cellAt(event)),
    };
    this.#move(event);
  }

  #move(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag && drag.pointerId !== event.pointerId) return;
    const cell = this.#cellAt(event);
    this.#cursor = this.#within(cell);
    this.#announcing = false;
    this.requestUpdate();
    if (!drag) return;
    const cells = lineBetween(drag.last, cell).filter(
      ({ row, column }) => row >= 0 && row < MAX_ROWS && column >= 0 && column < this.#columns,
    );
    drag.last = cell;
    this.state.paint(cells, drag.brush, drag.stroke);
  }

  #release(pointerId: number): void {
    if (this.#drag?.pointerId === pointerId) this.#drag = undefined;
  }

  #key(event: KeyboardEvent): void {
    // Some keyboards need AltGr, which is reported as Ctrl and Alt, or Option for "#".
    if (event.key !== '#' && (event.ctrlKey || event.metaKey || event.altKey)) return;
    const { state } = this;
    const from = this.#cursor;
    const move = MOVES[event.key];
    const key = event.key.toUpperCase();
    if (move) {
      this.#cursor = this.#within({ row: from.row + move[0], column: from.column + move[1] });
      if (event.shiftKey) state.paint(lineBetween(from, this.#cursor), state.brush);
    } else if (isBrush(key)) {
      state.choose(key);
      state.paint([from], key);
    } else if (key === ' ' || key === 'ENTER') state.paint([from], state.brush);
    else if (key === 'DELETE' || key === 'BACKSPACE') state.paint([from], '.');
    else if (key === 'M') state.toggleMirror();
    else return;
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
