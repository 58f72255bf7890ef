import { keyLabel, type Bindings } from '@lilypad-arcade/input';
import { html, type TemplateResult } from 'lit';
import { FULLSCREEN, PAUSE } from '../bindings.js';
import type { Game } from '../game.js';
import type { Machine } from '../machine.js';

/** The list of controls, for the device that the player used last. */
export function controlsTemplate(machine: Machine): TemplateResult {
  const { bindings, device } = machine.controls;
  const own: Game['controls'] =
    device === 'touch' ? {} : { Pause: [PAUSE], Fullscreen: [FULLSCREEN] };
  const hint = (actions: readonly string[]): unknown => {
    if (device === 'touch') return touchHint(bindings, actions);
    const caps = labelSets(machine, actions).map(
      (labels) =>
        html`<span class="keys">${labels.map((label) => html`<kbd>${label}</kbd>`)}</span>`,
    );
    return [
      caps,
      device === 'keyboard' && machine.game.rules.actions.includes(actions[0] ?? '')
        ? mouseHint(bindings, actions)
        : '',
    ];
  };
  return html`
    <dl class="controls">
      ${Object.entries({ ...machine.game.controls, ...own }).map(
        ([label, actions]) =>
          html`<div>
            <dt>${label}</dt>
            <dd>${hint(actions)}</dd>
          </div>`,
      )}
    </dl>
  `;
}

/** The names of the keys or buttons of an action, on the device in use. */
export function labelsOf({ controls, extras }: Machine, action: string): string[] {
  const { bindings, device, layout } = controls;
  if (device === 'gamepad') return extras?.gamepad.labelsOf(action) ?? [];
  return bindings.keys[action]?.map((code) => keyLabel(code, layout)) ?? [];
}

/** The first control of each action, then the second of each, and so on: arrows, then WASD. */
function labelSets(machine: Machine, actions: readonly string[]): string[][] {
  const labels = actions.map((action) => labelsOf(machine, action));
  const count = Math.max(...labels.map(({ length }) => length));
  return Array.from({ length: count }, (_, index) => labels.flatMap((list) => list[index] ?? []));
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
