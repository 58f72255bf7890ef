import { keyLabel, type Bindings } from '@lilypad-arcade/input';
import { html, type TemplateResult } from 'lit';
import type { Machine } from '../machine.js';

/** The list of controls, as keys for a desk and as gestures for a touch screen. */
export function controlsTemplate({ game, controls }: Machine): TemplateResult {
  const { bindings } = game;
  const keys = (codes: readonly string[]): TemplateResult =>
    html`<span class="keys"
      >${codes.map((code) => html`<kbd>${keyLabel(code, controls.layout)}</kbd>`)}</span
    >`;
  return html`
    <dl class="controls">
      ${Object.entries(game.controls).map(
        ([label, actions]) => html`
          <div>
            <dt>${label}</dt>
            <dd class="desk">
              ${keySets(bindings, actions).map(keys)}${mouseHint(bindings, actions)}
            </dd>
            <dd class="touch">${touchHint(bindings, actions)}</dd>
          </div>
        `,
      )}
      <div class="desk">
        <dt>Pause</dt>
        <dd>${keys(['KeyP'])}</dd>
      </div>
      <div class="desk">
        <dt>Fullscreen</dt>
        <dd>${keys(['KeyF'])}</dd>
      </div>
    </dl>
  `;
}

/** The first key of each action, then the second of each, and so on: arrows, then WASD. */
function keySets({ keys }: Bindings, actions: readonly string[]): string[][] {
  const count = Math.max(...actions.map((action) => keys[action]?.length ?? 0));
  return Array.from({ length: count }, (_, index) =>
    actions.flatMap((action) => keys[action]?.[index] ?? []),
  );
}

function mouseHint({ press, pointer }: Bindings, actions: readonly string[]): string {
  if (press && actions.includes(press)) return 'or click';
  return pointer ? 'or mouse' : '';
}

function touchHint(
  { press, pointer, tap, swipe = {} }: Bindings,
  actions: readonly string[],
): string {
  const taps = actions.some((action) => action === press || action === tap);
  const swipes = Object.values(swipe).some((action) => actions.includes(action));
  if (swipes) return taps ? 'Swipe, or tap to go forward' : 'Swipe';
  if (taps) return 'Tap';
  return pointer ? 'Drag anywhere' : '';
}
