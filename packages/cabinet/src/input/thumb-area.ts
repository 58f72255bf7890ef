import { clamp } from '@lilypad-arcade/geometry';
import type { RunManager } from '@lilypad-arcade/runs';
import type { Settings } from '@lilypad-arcade/storage';
import { html, nothing } from 'lit';
import type { Feature } from '../feature.js';
import { inMode } from '../game-modes.js';
import type { Game } from '../game.js';
import { controlsTemplate, type ControlLabels } from '../ui/controls.js';
import type { Controls } from './controls.js';
import { padHand } from './pad-layout.js';
import { thumbAreaStyles } from './thumb-area-styles.js';

/** How far the knob leans after a swipe, in CSS pixels. */
const LEAN_PIXELS = 26;

const SWIPE_ARROWS = 'M-44-8l-8 8 8 8M44-8l8 8-8 8M-8-44l8-8 8 8M-8 44l8 8 8-8';

interface ThumbAreaSetup {
  game: Game;
  runs: RunManager;
  settings: { readonly values: Settings };
  controls: ControlLabels & Pick<Controls, 'seats'>;
}

/**
 * The room below the field on an upright touch screen. The game takes its touches as it does any
 * other; this shows what they do, with a knob that follows a drag or leans after a swipe.
 */
export function thumbArea({ runs, settings, controls, ...setup }: ThumbAreaSetup): Feature {
  let thumb: { id: number; x: number; y: number } | undefined;

  function follow(event: PointerEvent): void {
    const { type, pointerId: id, offsetX: x, offsetY: y } = event;
    const area = event.currentTarget as HTMLElement;
    if (type === 'pointerdown' && (!thumb || event.isPrimary)) thumb = { id, x, y };
    if (thumb?.id !== id) return;
    const down = type !== 'lostpointercapture';
    const lean = (pixels: number): number => (down ? clamp(pixels, -LEAN_PIXELS, LEAN_PIXELS) : 0);
    const knob = area.querySelector<HTMLElement>('.knob');
    if (knob && !controls.bindings.pointer)
      knob.style.translate = `${lean(x - thumb.x)}px ${lean(y - thumb.y)}px`;
    else if (knob && down) knob.style.translate = `calc(clamp(2em, ${x}px, 100cqw - 2em) - 50cqw)`;
    area.classList.toggle('down', down);
    if (!down) thumb = undefined;
  }

  return {
    styles: thumbAreaStyles,
    layer() {
      const game = inMode(setup.game, runs.mode);
      const { pointer, swipe, tap, press } = game.bindings;
      const hasUse =
        !controls.seats?.keys &&
        (pointer || swipe || tap || press) &&
        controls.device === 'touch' &&
        padHand(game, settings.values, controls.device) === 'off';
      const hasRoom = game.world !== 'fill' && controls.hasTouchScreen;
      if (!hasUse || !hasRoom || (runs.phase !== 'playing' && runs.phase !== 'paused'))
        return nothing;
      return html`
        <div
          part="thumb-area"
          class="thumb-area"
          @pointerdown=${follow}
          @pointermove=${follow}
          @lostpointercapture=${follow}
        >
          <div class="surface">
            <div class=${pointer ? 'gesture track' : 'gesture'} aria-hidden="true">
              ${swipe && !pointer ? html`<svg viewBox="-60 -60 120 120"><path d=${SWIPE_ARROWS} /></svg>` : nothing}
              <i class="knob"></i>
            </div>
            ${controlsTemplate(game, controls)}
          </div>
        </div>
      `;
    },
  };
}
