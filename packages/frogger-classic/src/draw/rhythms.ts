import type { Frame, Sprite } from '@lilypad-arcade/cabinet/drawing';
import { clamp } from '@lilypad-arcade/geometry';
import { BITE_LENGTH, RHYTHM } from '../rules/creatures.js';
import { LANE_WIDTH } from '../rules/world.js';
import { drawBubbles, OTTER } from './creatures.js';

/** How far a calm otter's nose is from where it bites. */
const OTTER_LAG = 36;
/** How far its nose is from the centre of its picture. */
const OTTER_NOSE = 34;

/** Rises from 0 to 1 through a warning, and falls again after the strike. */
function threatAt(rhythm: number): number {
  const retreat = (RHYTHM.retreat - rhythm) / (RHYTHM.retreat - RHYTHM.strike);
  return clamp(Math.min(rhythm / RHYTHM.warning, retreat), 0, 1);
}

const isStrike = (rhythm: number): boolean => rhythm >= RHYTHM.warning && rhythm < RHYTHM.strike;

/** Draws turtles that dive. Half sunk they look solid enough; right under, they are a shadow. */
export function drawDivers(
  sprite: Sprite,
  x: number,
  y: number,
  length: number,
  rhythm: number,
  frame: Frame,
): void {
  const depth = threatAt(rhythm + frame.alpha);
  frame.stamp(sprite, x, y, {
    scaleY: 1 - depth * 0.35,
    opacity: isStrike(rhythm) ? 0.14 : 1 - depth * 0.4,
  });
  if (depth === 0) return;
  for (let along = LANE_WIDTH / 2; along < length; along += LANE_WIDTH) {
    drawBubbles(x - length / 2 + along, y, (rhythm + frame.alpha) / 40, frame);
  }
}

/** Draws an otter that trails the back end of a log, bares its teeth, closes in and snaps. */
export function drawOtter(
  endX: number,
  y: number,
  heading: number,
  rhythm: number,
  frame: Frame,
): void {
  const threat = threatAt(rhythm + frame.alpha);
  const x = endX + heading * (BITE_LENGTH - OTTER_LAG * (1 - threat) - OTTER_NOSE);
  const wriggle = frame.reducedMotion ? 0 : Math.sin(frame.seconds * (isStrike(rhythm) ? 14 : 5));
  frame.stamp(threat > 0 ? OTTER.snapping : OTTER.calm, x, y, {
    scaleX: heading,
    rotation: wriggle * 0.07,
  });
}
