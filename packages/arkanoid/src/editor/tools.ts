import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ROW_HEIGHT } from '../rules/grid.js';
import { BRUSH_NAMES, isBrush } from './brushes.js';
import { button, icon } from './button.js';
import { columnsOf, emptyLayout } from './painting.js';
import type { EditorState } from './editor-state.js';

const SWATCH = { width: 40, height: ROW_HEIGHT };

/** The choice of brush. */
export function palette(state: EditorState): TemplateResult {
  const brushes = Object.keys(BRUSH_NAMES)
    .filter(isBrush)
    .map(
      (brush) => html`
        <label class="brush">
          <input
            type="radio"
            name="brush"
            aria-label=${BRUSH_NAMES[brush]}
            .checked=${live(brush === state.brush)}
            @change=${() => state.choose(brush)}
          />
          ${brush === '.' ? icon('erase') : html`<arcade-arkanoid-picture .layout=${brush} .world=${SWATCH}></arcade-arkanoid-picture>`}
          <span>${BRUSH_NAMES[brush]}</span><kbd>${brush}</kbd>
        </label>
      `,
    );
  return html`<div class="palette" role="radiogroup" aria-label="Brush">${brushes}</div>`;
}

/** Undo, redo, mirror and clear. */
export function tools(state: EditorState): TemplateResult {
  const { history, current } = state.set;
  const empty = emptyLayout(columnsOf(current.layout));
  return html`
    <div class="tools">
      ${button('Undo', () => state.travel('undo'), { icon: 'undo', repeats: true, off: !history.can('undo') })}
      ${button('Redo', () => state.travel('redo'), { icon: 'redo', repeats: true, off: !history.can('redo') })}
      <button role="switch" aria-checked=${state.mirror} @click=${() => state.toggleMirror()}>
        ${icon('mirror')}<span
          >Mirror <span aria-hidden="true">${state.mirror ? 'on' : 'off'}</span></span
        >
      </button>
      ${button('Clear', () => state.change((set) => set.edit(() => ({ layout: empty }))), { icon: 'clear', off: current.layout === empty })}
    </div>
  `;
}

/** A reminder of the keys. */
export function keyHelp(): TemplateResult {
  return html`
    <p class="note keys">
      Drag to paint; the right button erases. On the board, arrows move, <kbd>Space</kbd> or a
      brick’s letter paints, <kbd>Shift</kbd> with an arrow draws, <kbd>Delete</kbd> erases and
      <kbd>M</kbd> mirrors.
    </p>
  `;
}
