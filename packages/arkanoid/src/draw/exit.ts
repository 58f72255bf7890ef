import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { msg } from '@lilypad-arcade/cabinet/localize';
import { WORLD, type State } from '../rules/state.js';
import { artSprite } from './art.js';
import { glowSprite } from './glow.js';
import { sway } from './motion.js';
import { wordsSprite } from './words-sprite.js';

const EXIT_GLOW = glowSprite('#8cf06a', 110, 120);
const EXIT = artSprite(70, 80, '', '#cfb 4M-2-26v52;#9ac 7M-8-30h8M-8 30h8');
const ARROW = artSprite(30, 24, '', '#8e6 3M-9-7l7 7-7 7M1-7l7 7-7 7');

/** Draws the exit in the right wall, once it opens. */
export function drawExit({ exit, paddle: { y } }: State, frame: Frame): void {
  const { stamp } = frame;
  if (!exit) return;
  const pose = { opacity: exit };
  stamp(EXIT_GLOW, WORLD.width, y, pose);
  stamp(EXIT, WORLD.width, y, { scaleY: exit });
  stamp(ARROW, WORLD.width - 26 + sway(frame, 6) * 4, y, pose);
  const word = msg('Exit', { id: 'exit-sign', desc: 'The sign over a way out.' });
  const sign = wordsSprite(word, 10, '#8cf06a');
  stamp(sign, WORLD.width - Math.max(26, sign.width / 2), y - 46, pose);
}
