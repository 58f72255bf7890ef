import { defineMessage, msg, translate } from '@lilypad-arcade/cabinet/localize';
import { html, type TemplateResult } from 'lit';
import { button, icon, switchState } from './button.js';
import type { EditorState } from './editor-state.js';
import { cleared } from './painting.js';
import { sameLayers } from './revert-layers.js';

const CONTROLS = [
  [
    defineMessage('Paint', { desc: 'A verb, in the editor' }),
    defineMessage('Drag, Space or the brush’s key; A on a gamepad'),
  ],
  [
    defineMessage('Draw a line'),
    defineMessage('Shift with an arrow; hold A', { desc: 'Keys, and then a gamepad' }),
  ],
  [
    defineMessage('Erase'),
    defineMessage('Right button or Delete; X', { desc: 'The mouse and a key, and then a gamepad' }),
  ],
  [
    defineMessage('Brush'),
    defineMessage('Its key; LB and RB', { desc: 'The key of a brush, and then a gamepad' }),
  ],
  [defineMessage('Next page'), defineMessage('Slash; Y', { desc: 'A key, and then a gamepad' })],
  [
    defineMessage('Mirror', { desc: 'Paints both halves of the board alike' }),
    defineMessage('M among bricks, or |; Select', { desc: 'Keys, and then a gamepad' }),
  ],
  [
    defineMessage('Undo, redo'),
    defineMessage('Ctrl+Z, Ctrl+Y; LT, RT', { desc: 'Keys, and then a gamepad' }),
  ],
] as const;

/** Undo, redo, mirror and clear. */
export function tools(state: EditorState): TemplateResult {
  const { history, current } = state.set;
  const { mirror } = state.tools;
  return html`
    <div class="tools">
      ${button(msg('Undo'), () => state.travel('undo'), { icon: 'undo', repeats: true, off: !history.can('undo') })}
      ${button(msg('Redo'), () => state.travel('redo'), { icon: 'redo', repeats: true, off: !history.can('redo') })}
      <button role="switch" aria-checked=${mirror} @click=${() => state.tools.toggleMirror()}>
        ${icon('mirror')}<span
          >${msg('Mirror', { desc: 'Paints both halves of the board alike' })}
          ${switchState(mirror)}</span
        >
      </button>
      ${button(msg('Clear', { id: 'clear-board', desc: 'Removes every brick from the board' }), () => state.change((set) => set.edit(cleared)), { icon: 'clear', off: sameLayers(current, cleared(current)) })}
    </div>
  `;
}

/** A reminder of the keys and of a gamepad's buttons. */
export function controlsHelp(): TemplateResult {
  return html`
    <details class="note keys">
      <summary>${msg('Keys and gamepad on the board')}</summary>
      <dl>
        ${CONTROLS.map(
          ([action, how]) =>
            html`<dt>${translate(action)}</dt>
              <dd>${translate(how)}</dd>`,
        )}
      </dl>
    </details>
  `;
}
