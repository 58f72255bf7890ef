import type { GhostMoment, GhostShape } from '@lilypad-arcade/cabinet';
import { mix } from '@lilypad-arcade/cabinet/drawing';
import type { State } from '../rules/index.js';
import { ROTATION } from './frog.js';

/** A frog that faces up: two eyes, forelegs and haunches. */
const FROG =
  'M0-14a5.5 5.5 0 1 1 10 5l6-1 1 5-6 4q8 3 5 16l-10-2q-6 3-12 0l-10 2q-3-13 5-16l-6-4 1-5 6 1a5.5 5.5 0 1 1 10-5z';

/** A rival's frog, while it is on its way across. */
export function ghostShapes({ frog, interlude }: State, { alpha }: GhostMoment): GhostShape[] {
  if (interlude) return [];
  const [x, y] = [mix(frog.previousX, frog.x, alpha), mix(frog.previousY, frog.y, alpha)];
  return [{ path: FROG, x, y, rotation: ROTATION[frog.facing] }];
}
