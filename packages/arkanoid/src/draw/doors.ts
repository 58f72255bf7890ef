import { textSprite, type Frame } from '@lilypad-arcade/cabinet/drawing';
import { WORLD, type State } from '../rules/state.js';
import { artSprite } from './art.js';
import { glowSprite } from './glow.js';
import { sway } from './motion.js';

const GATEWAY = artSprite(64, 20, '#fc4 M0 0h24v5H0;#eef,#457 M24 0h7l-2 9h-5');
const SHUTTER = artSprite(24, 14, '#eef,#568 M0 0h12v7H0;#223 1M4 2v3M12 0v7');
const GATE_GLOW = glowSprite('#ffc94d', 90, 90);
const EXIT_GLOW = glowSprite('#8cf06a', 110, 120);
const EXIT = artSprite(70, 80, '', '#cfb 4M-2-26v52;#9ac 7M-8-30h8M-8 30h8');
const ARROW = artSprite(30, 24, '', '#8e6 3M-9-7l7 7-7 7M1-7l7 7-7 7');
const EXIT_SIGN = textSprite('Exit', { size: 10, colour: '#8cf06a', outline: '#0b0f1e' });

/** Draws the gates in the top wall and, once it opens, the exit in the right wall. */
export function drawDoors({ gates, exit, paddle: { y } }: State, frame: Frame): void {
  const { stamp } = frame;
  for (const { x, open } of gates) {
    if (open) stamp(GATE_GLOW, x, 4, { opacity: open });
    stamp(GATEWAY, x, 0);
    for (const side of [-1, 1]) stamp(SHUTTER, x + side * 12 * (1 + open), 0, { scaleX: 1 - open });
  }
  if (!exit) return;
  const pose = { opacity: exit };
  stamp(EXIT_GLOW, WORLD.width, y, pose);
  stamp(EXIT, WORLD.width, y, { scaleY: exit });
  stamp(ARROW, WORLD.width - 26 + sway(frame, 6) * 4, y, pose);
  stamp(EXIT_SIGN, WORLD.width - 26, y - 46, pose);
}
