import { textSprite, type Frame } from '@lilypad-arcade/cabinet/drawing';
import { WORLD, type State } from '../rules/state.js';
import { artSprite } from './art.js';
import { glowSprite } from './glow.js';
import { sway } from './motion.js';

const EXIT_GLOW = glowSprite('#8cf06a', 110, 120);
const EXIT = artSprite(70, 80, '', '#cfb 4M-2-26v52;#9ac 7M-8-30h8M-8 30h8');
const ARROW = artSprite(30, 24, '', '#8e6 3M-9-7l7 7-7 7M1-7l7 7-7 7');
const EXIT_SIGN = textSprite('Exit', { size: 10, colour: '#8cf06a', outline: '#0b0f1e' });

/** Draws the exit in the right wall, once it opens. */
export function drawExit({ exit, paddle: { y } }: State, frame: Frame): void {
  const { stamp } = frame;
  if (!exit) return;
  const pose = { opacity: exit };
  stamp(EXIT_GLOW, WORLD.width, y, pose);
  stamp(EXIT, WORLD.width, y, { scaleY: exit });
  stamp(ARROW, WORLD.width - 26 + sway(frame, 6) * 4, y, pose);
  stamp(EXIT_SIGN, WORLD.width - 26, y - 46, pose);
}
