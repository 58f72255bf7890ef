import {
  fillOval,
  inPose,
  strokePath,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import type { State } from '../rules/index.js';
import { LURK_TICKS, lurksIn, VISIT_TICKS } from '../rules/visitors.js';
import { HOMES } from '../rules/world.js';
import { inSteps, mirrored } from './brushes.js';
import { drawBubbles } from './creatures.js';
import { JAWS, PEEPING } from './lurker.js';
import { PALETTE } from './palette.js';

const GROWING_TICKS = 14;

const FLY: Sprite = {
  width: 48,
  height: 48,
  paint(context) {
    fillOval(context, '#ffe68055', 0, 0, 22);
    fillOval(context, '#ffe68088', 0, 0, 17);
    mirrored(context, 'x', () =>
      strokePath(context, PALETTE.night, 1.4, 'M3-4l7-4 2-5M3-1l10-2M3 6l5 7v4'),
    );
    fillOval(context, PALETTE.night, 0, 2, 6, 11);
    strokePath(context, '#4fd8ff', 1.2, 'M-3 6h6m-5 3h4');
    mirrored(context, 'x', () => {
      fillOval(context, '#4a5a80', 9, 4, 11, 5.4, 0.75);
      fillOval(context, '#eaf8ff', 9, 4, 10, 4.4, 0.75);
      strokePath(context, '#8fa6cc', 0.8, 'M3-2l12 11');
      fillOval(context, '#e2372f', 3.6, -9, 3.8);
      fillOval(context, 'white', 4, -10.4, 1);
    });
  },
};

/** Draws the fly or the alligator that is in a home. */
export function drawVisitor(state: State, frame: Frame): void {
  const { visitor } = state;
  const home = visitor && HOMES[visitor.home];
  if (!home || state.interlude?.reason === 'lurker') return;
  const { x, y } = home;
  const ticks = visitor.elapsedTicks + frame.alpha;
  const size = Math.min(1, ticks / GROWING_TICKS, (VISIT_TICKS - ticks) / GROWING_TICKS);
  const sway = frame.reducedMotion ? 0 : Math.sin(ticks / 5);
  if (visitor.kind === 'fly') {
    const fly = inPose(FLY, { rotation: inSteps(sway) * 0.2 });
    frame.stamp(fly, x + sway * 2, y, { scaleX: size, scaleY: size });
  } else if (lurksIn(state, visitor.home, 0)) {
    frame.stamp(JAWS, x, y, { scaleY: 1 + sway * 0.08 });
  } else {
    const scale = size * Math.min(1.1, 0.7 + (0.4 * ticks) / LURK_TICKS.from);
    frame.stamp(PEEPING, x, y, { scaleX: scale, scaleY: scale });
    drawBubbles(x, y + 12, ticks / 40, frame);
  }
}
