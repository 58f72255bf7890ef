import type { RunManager } from '@lilypad-arcade/runs';
import type { Settings } from '@lilypad-arcade/storage';
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import type { Feature } from '../feature.js';
import type { Game } from '../game.js';
import { refuseFocus } from '../ui/buttons.js';
import { actionLabel } from './bindings.js';
import type { Controls } from './controls.js';
import { padHand, padLayout } from './pad-layout.js';
import { padStyles } from './touch-pad-styles.js';

const TAP_MS = 8;
const ARROW = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M5 15l7-7 7 7" />
</svg>`;

interface PadSetup {
  game: Game;
  runs: RunManager;
  settings: { readonly values: Settings };
  controls: Pick<Controls, 'input' | 'device'>;
  vibrate: (ms: number) => void;
}

/** The on-screen pad: the game's directions under one thumb, and its other actions under the other. */
export function touchPad(host: LitElement, setup: PadSetup): Feature {
  const { game, runs, settings, controls, vibrate } = setup;
  /** What each finger on the pad holds. It holds that until it lifts or slides to another button. */
  const held = new Map<number, string | undefined>();

  function land(event: PointerEvent): void {
    // Nor does a near miss go to the field, where it would steer or hop.
    event.stopPropagation();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    held.set(event.pointerId, undefined);
    slide(event);
  }

  function slide({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!held.has(pointerId)) return;
    const under = host.shadowRoot?.elementFromPoint(clientX, clientY);
    const action = under?.closest<HTMLButtonElement>('.pad button')?.value;
    if (!action || action === held.get(pointerId)) return;
    held.set(pointerId, action);
    // The input lets go of a pointer's control when that pointer ends, wherever it does.
    controls.input?.press(`pointer ${pointerId}`, action);
    vibrate(TAP_MS);
    host.requestUpdate();
  }

  function lift({ pointerId }: PointerEvent): void {
    held.delete(pointerId);
    host.requestUpdate();
  }

  const button = (action: string, className: string, face: unknown): TemplateResult =>
    html`<button
      part="button"
      class="${className} ${[...held.values()].includes(action) ? 'held' : ''}"
      tabindex="-1"
      value=${action}
      aria-label=${actionLabel(action)}
    >
      ${face}
    </button>`;
  const { arrows, others } = padLayout(game);

  function layer(): TemplateResult | typeof nothing {
    const hand = padHand(game, settings.values, controls.device);
    if (hand === 'off' || runs.phase === 'ready') return nothing;
    return html`
      <div
        part="pad"
        class="pad ${hand}-hand"
        role="group"
        aria-label="On-screen pad"
        @pointerdown=${land}
        @pointermove=${slide}
        @lostpointercapture=${lift}
        @mousedown=${refuseFocus}
      >
        <div class="arrows">
          ${arrows.map(({ direction, action }) => button(action, direction, ARROW))}
        </div>
        <div class="others">${others.map((action) => button(action, '', actionLabel(action)))}</div>
      </div>
    `;
  }

  runs.subscribe(({ type }) => type === 'prepare' && held.clear());
  return { styles: padStyles, layer };
}
