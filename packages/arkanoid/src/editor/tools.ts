import { msg } from '@lilypad-arcade/cabinet/localize';
import { html, type TemplateResult } from 'lit';
import { button, icon, switchState } from '../sets/button.js';
import type { EditorState } from './editor-state.js';
import { cleared } from './painting.js';
import { sameLayers } from './revert-layers.js';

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
