import type { RunManager } from '@lilypad-arcade/runs';
import type { Settings } from '@lilypad-arcade/storage';
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import type { Feature } from '../feature.js';
import { inMode } from '../game-modes.js';
import type { Game } from '../game.js';
import { whileConnected } from '../host/connection.js';
import { msg } from '../localize.js';
import type { Controls } from './controls.js';
import { actionLabel } from './labels.js';
import { padHand, padLayout } from './pad-layout.js';
import { refuseFocus } from './refuse-focus.js';
import { padStyles } from './touch-pad-styles.js';

const TAP_MS = 8;
/** The edges of a thumb, in CSS pixels from its middle. */
const REACH = [
  [-14, 0],
  [14, 0],
  [0, -14],
  [0, 14],
] as const;
const ARROW = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M5 15l7-7 7 7" />
</svg>`;

interface PadSetup {
  game: Game;
  runs: RunManager;
  settings: { readonly values: Settings };
  controls: Pick<Controls, 'input' | 'device'>;
  /** Whether it is wanted at all, or else the class that puts it at one player's side. */
  place: () => boolean | string;
  vibrate: (ms: number) => void;
}

/** The on-screen pad: the game's directions under one thumb, and its other actions under the other. */
export function touchPad(host: LitElement, setup: PadSetup): Feature {
  const { runs, settings, controls, place, vibrate } = setup;
  /** What each finger on the pad holds. It holds that until it lifts or slides to another button. */
  const held = new Map<number, readonly string[]>();

  function land(event: PointerEvent): void {
    // Nor does a near miss go to the field, where it would steer or hop.
    event.stopPropagation();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    held.set(event.pointerId, []);
    slide(event);
  }

  function slide({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    if (!held.has(pointerId)) return;
    const actionAt = (across: number, down: number, selector: string): string[] => {
      const element = host.shadowRoot?.elementFromPoint(x + across, y + down);
      const action = element?.closest<HTMLButtonElement>(selector)?.value;
      return action ? [action] : [];
    };
    // A thumb between two buttons holds both, but never two arrows, which would hop twice.
    const under = actionAt(0, 0, '.arrows button');
    const near = REACH.flatMap(([across, down]) => actionAt(across, down, '.others button'));
    const actions = under.length > 0 ? under : [...new Set(near)];
    if (actions.length > 0) hold(pointerId, actions);
  }

  function hold(pointerId: number, actions: readonly string[]): void {
    const before = held.get(pointerId) ?? [];
    const control = (action: string): string => `pad ${pointerId} ${action}`;
    const left = before.filter((action) => !actions.includes(action));
    const reached = actions.filter((action) => !before.includes(action));
    held.set(pointerId, actions);
    for (const action of left) controls.input?.release(control(action));
    for (const action of reached) controls.input?.press(control(action), action);
    if (reached.length > 0) vibrate(TAP_MS);
    if (left.length + reached.length > 0) host.requestUpdate();
  }

  function lift(pointerId: number): void {
    hold(pointerId, []);
    held.delete(pointerId);
  }

  const button = (action: string, className: string, face: unknown): TemplateResult =>
    html`<button
      part="button"
      class="${className} ${[...held.values()].flat().includes(action) ? 'held' : ''}"
      tabindex="-1"
      value=${action}
      aria-label=${actionLabel(action)}
    >
      ${face}
    </button>`;

  function layer(): TemplateResult | typeof nothing {
    const game = inMode(setup.game, runs.mode);
    const hand = padHand(game, settings.values, controls.device);
    const side = place();
    if (hand === 'off' || !side || runs.phase === 'ready') return nothing;
    const { arrows, others } = padLayout(game);
    return html`
      <div
        part="pad"
        class="pad ${side === true ? `${hand}-hand` : side}"
        role="group"
        dir="ltr"
        aria-label=${msg('On-screen pad')}
        @pointerdown=${land}
        @pointermove=${slide}
        @mousedown=${refuseFocus}
      >
        <div class="arrows">
          ${arrows.map(({ direction, action }) => button(action, direction, ARROW))}
        </div>
        <div class="others">${others.map((action) => button(action, '', actionLabel(action)))}</div>
      </div>
    `;
  }

  // Not on the pad, which may have gone by the time that a finger lifts.
  whileConnected(host, (signal) => {
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, ({ pointerId }) => lift(pointerId), { signal, capture: true });
  });
  runs.subscribe(({ type }) => type === 'prepare' && [...held.keys()].forEach(lift));
  return { styles: padStyles, layer };
}
