import {
  fillOval,
  fillPath,
  strokePath,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { clamp } from '@lilypad-arcade/geometry';
import { drift } from '../rules/frog.js';
import type { Death, Frog, State } from '../rules/index.js';
import { INTERLUDE_TICKS } from '../rules/interlude.js';
import { rowAt, WORLD } from '../rules/world.js';
import { mirrored } from './brushes.js';
import { drawBubbles } from './creatures.js';
import type { FrogPoses } from './frog-sprites.js';
import { ROTATION } from './frog.js';
import { JAWS } from './lurker.js';
import { PALETTE } from './palette.js';

interface Victim extends Frog {
  poses: FrogPoses;
}

/** Draws one moment of a death; `progress` runs from 0 to 1. */
type Animation = (victim: Victim, progress: number, frame: Frame) => void;

const STAR: Sprite = {
  width: 14,
  height: 14,
  paint: (context) => fillPath(context, PALETTE.amber, 'M0-7l2 5h5l-4 3 2 6-5-4-5 4 2-6-4-3h5'),
};

const TYRE_MARK: Sprite = {
  width: 64,
  height: 14,
  paint(context) {
    for (let x = -27; x < 30; x += 6) strokePath(context, '#0c0d14bb', 2.4, `M${x}-4l3 4-3 4`);
  },
};

const TANGLE: Sprite = {
  width: 56,
  height: 52,
  paint: (context) =>
    mirrored(context, 'x', () => {
      const blades = 'M18 23q4-13-24-15M22 22q6-24-4-38';
      strokePath(context, '#123d1c', 3.8, blades);
      strokePath(context, '#d8d070', 2, blades);
    }),
};

const COILS: Sprite = {
  width: 56,
  height: 48,
  paint(context) {
    const coils = 'M-16-4q16 10 32-1M-17 4q17 10 34-1M-14 12q14 9 28-1q9-2 9-12';
    strokePath(context, '#3a1a10', 8.4, coils);
    strokePath(context, '#ffd23f', 6, coils);
    context.setLineDash([0.1, 10]);
    strokePath(context, '#e2372f', 5, coils);
  },
};

const ALARM_CLOCK: Sprite = {
  width: 32,
  height: 32,
  paint(context) {
    mirrored(context, 'x', () => fillOval(context, PALETTE.amber, 8, -9, 6, 4, 0.7));
    fillOval(context, PALETTE.pink, 0, 2, 12);
    fillOval(context, PALETTE.text, 0, 2, 9);
    strokePath(context, PALETTE.night, 1.8, 'M0-4v6l4 3');
  },
};

/** Goes from 0 to 1 early in an animation, and slows as it gets there. */
const settle = (progress: number): number => 1 - (1 - Math.min(1, progress * 3)) ** 3;

function drawDazed(
  poses: FrogPoses,
  x: number,
  y: number,
  rotation: number,
  progress: number,
  frame: Frame,
): void {
  frame.stamp(poses.dazed, x, y, { rotation });
  for (let star = 0; star < 3; star++) {
    const angle = progress * 9 + (star * 2 * Math.PI) / 3;
    frame.stamp(STAR, x + Math.cos(angle) * 19, y - 15 + Math.sin(angle) * 7);
  }
}

const ANIMATIONS: Readonly<Record<Death, Animation>> = {
  vehicle({ x, y, facing, poses }, progress, { stamp }) {
    const spread = 1 + settle(progress) * 0.3;
    stamp(poses.splayed, x, y, {
      rotation: ROTATION[facing],
      scaleX: spread,
      scaleY: 2.2 - spread,
    });
    stamp(TYRE_MARK, x, y + 2);
  },
  water({ x, y, facing, poses }, progress, { stamp, context }) {
    const scale = 1 - progress * 0.8;
    const rotation = ROTATION[facing] + progress * 2;
    stamp(poses.splayed, x, y, {
      rotation,
      scaleX: scale,
      scaleY: scale,
      opacity: 1 - progress * 1.3,
    });
    context.strokeStyle = PALETTE.foam;
    context.lineWidth = 2.4;
    for (const delay of [0, 0.2, 0.4]) {
      if (progress < delay) continue;
      context.globalAlpha = 1 - progress;
      context.beginPath();
      context.arc(x, y, 12 + (progress - delay) * 34, 0, 2 * Math.PI);
      context.stroke();
    }
    context.globalAlpha = 1;
  },
  wall({ x, y, facing, poses }, progress, frame) {
    const rebound = Math.sign(WORLD.width / 2 - x) * 14 * settle(progress);
    drawDazed(poses, x + rebound, y, ROTATION[facing], progress, frame);
  },
  edge({ x, y, poses }, progress, { stamp }) {
    const scale = 1 - progress;
    stamp(poses.splayed, x, y - 5, {
      rotation: Math.PI + progress * 8,
      scaleX: scale,
      scaleY: scale,
    });
  },
  grass({ x, y, poses }, progress, { stamp }) {
    const growth = settle(progress);
    stamp(poses.splayed, x, y, { rotation: Math.sin(progress * 18) * 0.3 * (1 - progress) });
    stamp(TANGLE, x, y + 22 * (1 - growth), { scaleY: growth });
  },
  occupied({ x, y, poses }, progress, frame) {
    const bounce = settle(progress);
    drawDazed(poses, x, y + bounce * 34, bounce * Math.PI, progress, frame);
  },
  time({ x, y, facing, poses }, progress, { stamp }) {
    stamp(poses.blinking, x, y, { rotation: ROTATION[facing], opacity: 1.3 - progress });
    stamp(ALARM_CLOCK, x, y - 30 * settle(progress), { rotation: Math.sin(progress * 40) * 0.25 });
  },
  dive({ x, y, facing, poses }, progress, frame) {
    const pose = { rotation: ROTATION[facing], scaleX: 1 - progress / 2, opacity: 1 - progress };
    frame.stamp(poses.dazed, x, y + progress * 14, pose);
    for (const side of [-9, 9])
      drawBubbles(x + side, y - progress * 16, progress * 2 + side / 20 + 1, frame);
  },
  jaws({ x, y, poses }, progress, frame) {
    // Tossed up, caught on the way down, and gone.
    const flight = Math.min(1, progress * 1.5);
    const scale = Math.min(1, (1 - flight) * 4);
    const pose = { rotation: flight * 7, scaleX: scale, scaleY: scale };
    if (flight < 1) frame.stamp(poses.splayed, x, y - Math.sin(flight * Math.PI) * 48, pose);
    else drawBubbles(x + 12, y - 8, progress * 2, frame);
  },
  lurker({ x, y, poses }, progress, { stamp }) {
    const scale = 1 - progress;
    stamp(JAWS, x, y, { scaleX: 1.3, scaleY: 1.1 + Math.cos(progress * 16) * 0.25 });
    stamp(poses.splayed, x, y + 6, { scaleX: scale, scaleY: scale });
  },
  snake({ x, y, poses }, progress, frame) {
    drawDazed(poses, x, y, Math.sin(progress * 20) * 0.15, progress, frame);
    const scale = 1.8 - settle(progress) * 0.8;
    frame.stamp(COILS, x, y, { scaleX: scale, scaleY: scale, opacity: progress * 6 });
  },
  otter({ x, y, poses }, progress, frame) {
    // Shaken by a leg, below the otter's face, and pulled under.
    const draggedX = x - progress * 26;
    const draggedY = y + settle(progress) * 26;
    const scale = 1 - progress * 0.4;
    const rotation = Math.PI + Math.sin(progress * 18) * 0.4;
    frame.stamp(poses.splayed, draggedX, draggedY, {
      rotation,
      scaleX: scale,
      scaleY: scale,
      opacity: 3 - progress * 3,
    });
    drawBubbles(draggedX - 24, draggedY, progress * 2, frame);
  },
};

/** A frog that one of these has caught drifts on with its captor. */
const CAPTORS: readonly Death[] = ['jaws', 'snake', 'otter'];

/** Draws a frog's death, so many ticks after it. Under reduced motion it is one telling still. */
export function drawDeath(
  cause: Death,
  { frog, lanes }: Pick<State, 'frog' | 'lanes'>,
  poses: FrogPoses,
  ticks: number,
  frame: Frame,
): void {
  const progress = frame.reducedMotion ? 0.35 : clamp(ticks / INTERLUDE_TICKS.death, 0, 1);
  const speed = CAPTORS.includes(cause) ? drift(lanes[rowAt(frog.y)]) : 0;
  ANIMATIONS[cause]({ ...frog, poses, x: frog.x + speed * ticks }, progress, frame);
}
