import type { Point } from '@lilypad-arcade/geometry';
import { hasGun, type Field } from '../bot/field.js';
import { ALL_BRICKS } from '../rules/content/all-bricks.js';
import { BONUSES } from '../rules/content/bonuses.js';
import { cellBox } from '../rules/grid.js';
import type { Moving } from '../rules/index.js';
import { WORLD } from '../rules/state.js';

/** Where something is drawn, and how far it moves in a tick. */
export interface Track extends Point {
  velocity: Point;
}

/** What a glance at the screen tells. */
export interface Sight {
  /** The balls that fly above the paddle. */
  balls: Track[];
  /** Whether there is something to launch or to shoot. */
  armed: boolean;
  /** Whether an upgrade or a bonus has given it a gun, which may fire faster than a finger can tap. */
  holdsFire: boolean;
  paddleWidth: number;
  /** Whether the paddle fades while it rests. */
  vanishing: boolean;
  /** The capsule and the good bonuses. */
  gifts: Track[];
  badBonuses: Track[];
  spits: Track[];
  /** The middle of what is left to hit. */
  quarryX: number;
}

/** Makes the eyes of one player, which turn a state into what is drawn of it. */
export function createEyes(): (field: Field) => Sight {
  let bricks = { remaining: 0, x: WORLD.width / 2 };
  return (field) => {
    const { balls, paddle, speed: shared, capsule, boss, grid, extras } = field;
    const bonuses = (extras?.falling ?? []).filter(({ kind }) => !BONUSES[kind].gamble);
    const good = bonuses.filter(({ kind }) => BONUSES[kind].good);
    const { remaining, cells } = grid;
    if (remaining > 0 && remaining !== bricks.remaining) {
      const sum = cells.reduce(
        (total, brick, cell) =>
          total + (brick && ALL_BRICKS[brick.kind].breakable ? cellBox(grid, cell).x : 0),
        0,
      );
      bricks = { remaining, x: sum / remaining };
    }
    return {
      balls: balls
        .filter(({ hold, y }) => !hold && y < paddle.y)
        .map(({ x, y, direction, speed = shared }) => ({
          x,
          y,
          velocity: { x: direction.x * speed, y: direction.y * speed },
        })),
      armed: hasGun(field) || balls.some(({ hold }) => hold),
      holdsFire: (extras?.stats.gun ?? 0) > 0,
      paddleWidth: paddle.width,
      vanishing: (extras?.stats.vanishing ?? 0) > 0,
      gifts: (capsule ? [capsule, ...good] : good).map(track),
      badBonuses: bonuses.filter(({ kind }) => !BONUSES[kind].good).map(track),
      spits: boss?.spits.map(track) ?? [],
      quarryX: boss?.x ?? bricks.x,
    };
  };
}

function track({ x, y, previous }: Point & Moving): Track {
  return { x, y, velocity: { x: x - previous.x, y: y - previous.y } };
}
