import type { Frame, Sprite } from '@lilypad-arcade/cabinet/drawing';
import type { Enemy, EnemyKind } from '../rules/state.js';
import { artSprite, oval } from './art.js';
import { shownAt, sway } from './motion.js';

// Each is seen from above with its head up: first the part that beats, then the body.
const CREATURES: Record<EnemyKind, readonly [beating: Sprite, body: Sprite]> = {
  dragonfly: creature(
    '#9ef,#9ef,#48d M0-5q12-11 21-7q0 7-21 8q20 1 19 10q-11 3-19-9;#157 .7M0-5l17-5M0-3l15 7',
    `#2db 3M0 0v20;#2db 6M0-8v7;#054 1M0 6h1M0 10h1M0 14h1;#cf5 ${oval(2.4, -12, 3)}`,
  ),
  moth: creature(
    `#c75 M0-2l15 4q2 14-8 13L0 7;#fda,#d96 M0-6q11-10 20-6q0 14-7 15L0 2;#635 ${oval(12, -5, 3.3)}${oval(8, 8, 2)};#fc4 ${oval(12, -5, 1.3)}`,
    '#743 6M0-8v17;#eca 7M0-6v1;#eca 1.3M1-10q1-7 7-8M0 3h2M0 7h2',
  ),
  beetle: creature(
    '#a9c 1.8M7-4l8-3 2-5M8 3h8l3 3M7 8l7 4 1 5',
    `#87a ${oval(0, -8, 7, 6)};#a9c 1.8M3-12q5-5-1-8;#f97,#f43,#a13 M0-7q13-2 13 8T0 15;#213 ${oval(6, -1, 2.4)}${oval(6, 7, 2)};#213 1M0-7v21`,
  ),
  wisp: creature(
    '',
    `#123 ${oval(4.5, 2, 2, 3.2)}${oval(0, 8, 2, 1.5)}`,
    '#e9f,#94f M0 14C-17 14-16-4-10-12l3 5Q-6-17 4-22q-2 9 4 14l3-6C17-2 17 14 0 14;#ebf M0 12C-14 12-9-3 0-11C3-3 16 12 0 12',
  ),
};

/** Draws a creature, facing the way it goes. A wisp is a flame, and only leans. */
export function drawEnemy(enemy: Enemy, frame: Frame): void {
  const { kind, velocity, ageTicks } = enemy;
  const [beating, body] = CREATURES[kind];
  const at = shownAt(enemy, frame);
  const rotation = kind === 'wisp' ? sway(frame, 5) / 6 : Math.atan2(velocity.x, -velocity.y);
  const pose = { rotation, opacity: ageTicks / 10 };
  frame.stamp(beating, ...at, { ...pose, scaleX: 1 + sway(frame, 17) / 7 });
  frame.stamp(body, ...at, pose);
}

function creature(beating: string, body: string, flame?: string): [Sprite, Sprite] {
  return [artSprite(46, 46, beating, flame), artSprite(46, 46, body)];
}
