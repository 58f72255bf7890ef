import { html, nothing, svg, type TemplateResult } from 'lit';
import { MAX_ROWS } from '../levels/index.js';
import { ROW_HEIGHT } from '../rules/grid.js';
import { mirrored, type Cell } from '../sets/cells.js';
import { BOARD } from '../sets/picture.js';
import type { Sealed } from './reach.js';

const CROSS = 'm-5-5l10 10m0-10l-10 10';
const RING = 'm-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0';

/** What is drawn over the bricks: grid lines, marks on sealed bricks, the mirror and the cursor. */
export function guides(
  columns: number,
  cursor: Cell,
  mirror: boolean,
  sealed: Sealed,
): TemplateResult {
  const width = BOARD.width / columns;
  const lines = [
    ...Array.from({ length: columns }, (_, column) => `M${column * width} 0V${BOARD.height}`),
    ...Array.from({ length: MAX_ROWS }, (_, row) => `M0 ${row * ROW_HEIGHT}H${BOARD.width}`),
  ].join('');
  const centre = (cell: number): string =>
    `M${((cell % columns) + 0.5) * width} ${(Math.floor(cell / columns) + 0.5) * ROW_HEIGHT}`;
  const marks = [
    ...sealed.far.map((cell) => centre(cell) + CROSS),
    ...sealed.near.map((cell) => centre(cell) + RING),
  ].join('');
  const boxes = (mirror ? [cursor, mirrored(cursor, columns)] : [cursor]).map(
    ({ row, column }) => `M${column * width} ${row * ROW_HEIGHT}h${width}v${ROW_HEIGHT}h${-width}z`,
  );
  return html`
    <svg viewBox="0 0 ${BOARD.width} ${BOARD.height}" aria-hidden="true">
      <path class="lines" d=${lines} />
      ${mirror ? svg`<path class="axis" d="M${BOARD.width / 2} 0V${BOARD.height}" />` : nothing}
      <path class="halo" d=${marks} />
      <path class="mark" d=${marks} />
      <g class="cursor">
        ${boxes.map((box) => svg`<path class="halo" d=${box} /><path class="mark" d=${box} />`)}
      </g>
    </svg>
  `;
}
