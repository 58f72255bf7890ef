import { defineMessage, msg, translate } from '@lilypad-arcade/cabinet/localize';
import { html, type TemplateResult } from 'lit';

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
