import {
  fillBox,
  fillOval,
  fillPath,
  inPose,
  strokePath,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { cheerAt, drawAtHome } from '../../draw/homes.js';
import { PALETTE } from '../../draw/palette.js';
import { isInPlay, isOpen } from '../../rules/versus/standing.js';
import type { MatchState } from '../../rules/versus/state.js';
import { HOMES } from '../../rules/world.js';
import { LOOKS } from './looks.js';

/** How long a gate takes to sink, or a flag to go up. */
const RAISING_TICKS = 20;

const GATE: Sprite = {
  width: 76,
  height: 60,
  paint(context) {
    fillBox(context, '#04102299', 0, -1.5, 68, 53, [19, 19, 0, 0]);
    for (let x = -27.5; x < 30; x += 11) {
      const stake = `M${x - 3.5} 24v-26l3.5-6 3.5 6v26z`;
      strokePath(context, '#2e1a10', 2.6, stake);
      fillPath(context, '#a8784a', stake);
    }
    strokePath(context, '#2e1a10', 5.6, 'M-34 5h68M-34 17h68');
    strokePath(context, '#c99a62', 3, 'M-34 5h68M-34 17h68');
  },
};

const LIGHT: Sprite = {
  width: 104,
  height: 84,
  paint(context) {
    for (const grow of [0, 7, 14]) fillOval(context, '#ffe68033', 0, 0, 36 + grow, 27 + grow);
    const arch = 'M-34 23v-32q0-19 19-19h30q19 0 19 19v32';
    strokePath(context, PALETTE.night, 7, arch);
    strokePath(context, PALETTE.amber, 4, arch);
  },
};

const STAR: Sprite = {
  width: 40,
  height: 40,
  paint(context) {
    const star = 'M0-15l4.4 9.4 10.3 1.2-7.6 7 2 10.2L0 7.8l-9.1 5 2-10.2-7.6-7 10.3-1.2z';
    strokePath(context, PALETTE.night, 4, star);
    fillPath(context, '#ffe680', star);
  },
};

/** Draws each home: claimed under its owner's flag, lit and open, or behind a gate. */
export function drawHomes(match: MatchState, frame: Frame): void {
  const { owners, phase, litHome, victor } = match;
  const ticks = match.phaseTicks + frame.alpha;
  const raised = frame.reducedMotion ? 1 : Math.min(1, ticks / RAISING_TICKS);
  HOMES.forEach((home, index) => {
    const { x, y } = home;
    const owner = owners[index] ?? null;
    if (owner !== null) {
      const isNew = index === litHome && !isInPlay(match);
      const cheers = owner === victor && (isNew || phase !== 'claim');
      const height = isNew ? raised : 1;
      // The last home has no bank to its right.
      const side = index === HOMES.length - 1 ? -1 : 1;
      const flag = inPose(LOOKS[owner].flag, { scaleX: side });
      frame.stamp(flag, x + side * 41, y - 14 + 24 * (1 - height), { scaleY: height });
      drawAtHome(LOOKS[owner].atHome, home, cheers ? cheerAt(ticks, index) : 0, frame);
    } else if (isOpen(match, index)) {
      const opened = phase === 'count' ? raised : 1;
      if (opened < 1) frame.stamp(GATE, x, y + 24 * opened, { scaleY: 1 - opened });
      frame.stamp(LIGHT, x, y, { opacity: opened });
      const bob = frame.reducedMotion ? 0 : Math.sin(frame.seconds * 5) * 3;
      frame.stamp(STAR, x, y + bob, { opacity: opened });
    } else {
      frame.stamp(GATE, x, y);
    }
  });
}
