import type { Bindings } from '@lilypad-arcade/input';
import { html, type TemplateResult } from 'lit';
import type { Game } from '../game.js';
import { canGoFullscreen } from '../host/fullscreen.js';
import { FULLSCREEN, PAUSE } from '../input/bindings.js';
import type { Controls } from '../input/controls.js';
import { defineMessage, msg, translate } from '../localize.js';
import { keyCap } from './icons.js';

export type ControlLabels = Pick<Controls, 'bindings' | 'device' | 'hasTouchScreen' | 'labelsOf'>;

/** The list of controls, for the device that the player used last. */
export function controlsTemplate(game: Game, controls: ControlLabels): TemplateResult {
  const { bindings, device } = controls;
  const own: Game['controls'] =
    device === 'touch'
      ? {}
      : {
          [defineMessage('Pause')]: [PAUSE],
          ...(canGoFullscreen() && { [defineMessage('Fullscreen')]: [FULLSCREEN] }),
        };
  const hint = (actions: readonly string[]): unknown => {
    if (device === 'touch') return touchHint(bindings, actions);
    const caps = labelSets(controls, actions).map(
      (labels) => html`<span class="keys">${labels.map(keyCap)}</span>`,
    );
    return [
      caps,
      device === 'keyboard' && game.rules.actions.includes(actions[0] ?? '')
        ? mouseHint(bindings, actions)
        : '',
    ];
  };
  return html`
    <dl class="controls">
      ${Object.entries({ ...game.controls, ...own }).map(
        ([label, actions]) =>
          html`<div>
            <dt>${translate(label)}</dt>
            <dd>${hint(actions)}</dd>
          </div>`,
      )}
    </dl>
  `;
}

/** The first control of each action, then the second of each, and so on: arrows, then WASD. */
function labelSets(controls: ControlLabels, actions: readonly string[]): string[][] {
  const labels = actions.map((action) => controls.labelsOf(action));
  const count = Math.max(...labels.map(({ length }) => length));
  return Array.from({ length: count }, (_, index) => labels.flatMap((list) => list[index] ?? []));
}

function mouseHint({ press, pointer }: Bindings, actions: readonly string[]): string {
  if (press && actions.includes(press)) return msg('or click');
  return pointer ? msg('or mouse') : '';
}

/** What a finger does for these actions. */
export function touchHint(
  { pad, press, pointer, tap, swipe = {} }: Bindings,
  actions: readonly string[],
): string {
  const taps = actions.some((action) => action === press || action === tap);
  const swipes = Object.values(swipe).some((action) => actions.includes(action));
  if (swipes) return taps ? msg('Swipe, or tap to go forward') : msg('Swipe');
  if (taps) return msg('Tap');
  return pointer && !pad ? msg('Drag anywhere') : msg('On-screen pad');
}
