import { actionOf, PAD } from '@lilypad-arcade/input';
import { html, nothing, type TemplateResult } from 'lit';
import { actionLabel } from '../menus/bindings-editor.js';
import type { Extras } from './index.js';

const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;
const TAP_MS = 8;

/** The on-screen pad: the game's directions under one thumb, and its other actions under the other. */
export function touchPadTemplate({ machine, vibration }: Extras): TemplateResult | typeof nothing {
  const { game, settings, controls, play } = machine;
  const hand = settings.values.touchPad;
  if (hand === 'off' || play.phase === 'ready') return nothing;

  const button = (action: string, className: string, face: unknown): TemplateResult => {
    const press = (event: PointerEvent): void => {
      // The input lets go of a pointer's control when that pointer ends, wherever it does.
      controls.input?.press(`pointer ${event.pointerId}`, action);
      vibration.vibrate(TAP_MS);
    };
    return html`<button
      part="button"
      class=${className}
      tabindex="-1"
      aria-label=${actionLabel(action)}
      @pointerdown=${press}
      @mousedown=${keepFocus}
    >
      ${face}
    </button>`;
  };
  const arrows = DIRECTIONS.flatMap((direction) => {
    const action = actionOf(game.bindings.buttons ?? {}, PAD[direction]);
    return action ? { direction, action } : [];
  });
  const others = game.rules.actions.filter(
    (action) => !arrows.some((arrow) => arrow.action === action),
  );
  return html`
    <div part="pad" class="pad ${hand}-hand" role="group" aria-label="On-screen pad">
      <div class="arrows">
        ${arrows.map(({ direction, action }) => button(action, direction, html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M5 15l7-7 7 7" /></svg>`))}
      </div>
      <div>${others.map((action) => button(action, '', actionLabel(action)))}</div>
    </div>
  `;
}

/** Keys stay with the game. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}
