import { html, type TemplateResult } from 'lit';
import { button, icon } from './button.js';
import type { EditorState } from './editor-state.js';
import { cleared } from './painting.js';
import { sameLayers } from './revert-layers.js';

const CONTROLS = [
  ['Paint', 'Drag, Space or the brush’s key; A on a gamepad'],
  ['Draw', 'Shift with an arrow; hold A'],
  ['Erase', 'Right button or Delete; X'],
  ['Brush', 'Its key; LB and RB'],
  ['Next page', 'Slash; Y'],
  ['Mirror', 'M among bricks, or |; Select'],
  ['Undo, redo', 'Ctrl+Z, Ctrl+Y; LT, RT'],
];

/** Undo, redo, mirror and clear. */
export function tools(state: EditorState): TemplateResult {
  const { history, current } = state.set;
  const { mirror } = state.tools;
  return html`
    <div class="tools">
      ${button('Undo', () => state.travel('undo'), { icon: 'undo', repeats: true, off: !history.can('undo') })}
      ${button('Redo', () => state.travel('redo'), { icon: 'redo', repeats: true, off: !history.can('redo') })}
      <button role="switch" aria-checked=${mirror} @click=${() => state.tools.toggleMirror()}>
        ${icon('mirror')}<span
          >Mirror <span aria-hidden="true">${mirror ? 'on' : 'off'}</span></span
        >
      </button>
      ${button('Clear', () => state.change((set) => set.edit(cleared)), { icon: 'clear', off: sameLayers(current, cleared(current)) })}
    </div>
  `;
}

/** A reminder of the keys and of a gamepad's buttons. */
export function controlsHelp(): TemplateResult {
  return html`
    <details class="note keys">
      <summary>Keys and gamepad on the board</summary>
      <dl>
        ${CONTROLS.map(
          ([action, how]) =>
            html`<dt>${action}</dt>
              <dd>${how}</dd>`,
        )}
      </dl>
    </details>
  `;
}
