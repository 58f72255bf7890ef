import { keyLabel, type Bindings } from '@lilypad-arcade/input';
import { html, type TemplateResult } from 'lit';
import type { Machine } from '../machine.js';

/** The list of controls, for the device that the player used last. */
export function controlsTemplate({ game, controls }: Machine): TemplateResult {
  const { bindings } = game;
  const atDesk = controls.device === 'keyboard';
  const keys = (codes: readonly string[]): TemplateResult =>
    html`<span class="keys"
      >${codes.map((code) => html`<kbd>${keyLabel(code, controls.layout)}</kbd>`)}</span
    >`;
  const row = (label: string, hint: unknown): TemplateResult =>
    html`<div>
      <dt>${label}</dt>
      <dd>${hint}</dd>
    </div>`;
  return html`
    <dl class="controls">
      ${Object.entries(game.controls).map(([label, actions]) =>
        row(
          label,
          atDesk
            ? [keySets(bindings, actions).map(keys), mouseHint(bindings, actions)]
            : touchHint(bindings, actions),
        ),
      )}
      ${atDesk ? [row('Pause', keys(['KeyP'])), row('Fullscreen', keys(['KeyF']))] : ''}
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
