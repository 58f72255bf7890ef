import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import type { State } from '../rules/state.js';
import { artSprite } from './art.js';
import { glowSprite } from './glow.js';

const GATEWAY = artSprite(64, 20, '#fc4 M0 0h24v5H0;#eef,#457 M24 0h7l-2 9h-5');
const SHUTTER = artSprite(24, 14, '#eef,#568 M0 0h12v7H0;#223 1M4 2v3M12 0v7');
const GATE_GLOW = glowSprite('#ffc94d', 90, 90);

/** Draws the gates in the top wall. */
export function drawGates({ gates, grid }: State, { stamp }: Frame): void {
  for (const { x, open } of gates) {
    // Where bricks touch the ceiling, a shut gate is drawn up out of their way.
    const y = grid.top === 0 ? (open - 1) * 10 : 0;
    if (open) stamp(GATE_GLOW, x, 4, { opacity: open });
    stamp(GATEWAY, x, y);
    for (const side of [-1, 1]) stamp(SHUTTER, x + side * 12 * (1 + open), y, { scaleX: 1 - open });
  }
}
