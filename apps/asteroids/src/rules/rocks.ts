import type { Random } from '@lilypad-arcade/engine';
import { add, fromAngle, TAU, wrapPoint, type Point } from '@lilypad-arcade/geometry';
import { WORLD, type Rock, type RockSize } from './state.js';

/** Each size of rock, from the whole geode down. */
export const SIZES = [
  { radius: 50, speed: 0.7, points: 20, piece: 1 },
  { radius: 30, speed: 1.1, points: 50, piece: 2 },
  { radius: 16, speed: 1.5, points: 100, piece: undefined },
] as const;

function createRock(
  at: Point,
  size: RockSize,
  mineral: number,
  level: number,
  random: Random,
): Rock {
  const { radius, speed } = SIZES[size];
  const pace = speed * random.between(0.7, 1.2) * Math.min(2.5, 0.92 + level * 0.08);
  return {
    ...wrapPoint(at, WORLD),
    radius,
    size,
    mineral,
    velocity: fromAngle(random.between(0, TAU), pace),
    angle: random.between(-3, 3),
    spin: random.between(-0.01, 0.01) * (size + 1),
  };
}

/** A wave's geodes, in a wide ring round the ship. Later waves have more, and faster ones. */
export function createWave(level: number, ship: Point, random: Random): Rock[] {
  const count = Math.min(9, 3 + level);
  return Array.from({ length: count }, (_, index) => {
    const offset = fromAngle(((index + random.next() / 2) * TAU) / count, random.between(270, 340));
    return createRock(add(ship, offset), 0, index % 3, level, random);
  });
}

/** What is left of a rock that was hit: two smaller ones, or nothing. */
export function split(rock: Rock, level: number, random: Random): Rock[] {
  const { piece } = SIZES[rock.size];
  if (piece === undefined) return [];
  return [0, 1].map(() => createRock(rock, piece, rock.mineral, level, random));
}
