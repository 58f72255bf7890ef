import { actionOf, PAD } from '@lilypad-arcade/input';
import type { RunManager } from '@lilypad-arcade/runs';
import type { Settings } from '@lilypad-arcade/storage';
import { html, nothing, type TemplateResult } from 'lit';
import type { Feature } from '../feature.js';
import type { Game } from '../game.js';
import { refuseFocus } from '../ui/buttons.js';
import { actionLabel } from './bindings.js';
import type { Controls } from './controls.js';
import { padStyles } from './touch-pad-styles.js';

const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;
const TAP_MS = 8;

interface PadSetup {
  game: Game;
  runs: RunManager;
  settings: { readonly values: Settings };
  controls: Pick<Controls, 'input'>;
  vibrate: (ms: number) => void;
}

/** The on-screen pad: the game's directions under one thumb, and its other actions under the other. */
export function touchPad(setup: PadSetup): Feature {
  return { styles: padStyles, layer: () => padTemplate(setup) };
}

function padTemplate(setup: PadSetup): TemplateResult | typeof nothing {
  const { game, runs, settings, controls, vibrate } = setup;
  const hand = settings.values.touchPad;
  if (hand === 'off' || runs.phase === 'ready') return nothing;

  const button = (action: string, className: string, face: unknown): TemplateResult => {
    const press = (event: PointerEvent): void => {
      // The input lets go of a pointer's control when that pointer ends, wherever it does.
      controls.input?.press(`pointer ${event.pointerId}`, action);
      vibrate(TAP_MS);
    };
    return html`<button
      part="button"
      class=${className}
      tabindex="-1"
      aria-label=${actionLabel(action)}
      @pointerdown=${press}
      @mousedown=${refuseFocus}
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
