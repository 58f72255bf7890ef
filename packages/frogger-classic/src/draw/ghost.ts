import type { GhostMoment, GhostShape } from '@lilypad-arcade/cabinet';
import { mix } from '@lilypad-arcade/cabinet/drawing';
import type { State } from '../rules/index.js';
import { ROTATION } from './frog.js';

/** A frog that faces up: two eyes, forelegs and haunches. */
const FROG =
  'M0-11A6 6 0 1 1 10-7L19-11 17-2 10 1 19 8 18 19 7 12Q0 15-7 12L-18 19-19 8-10 1-17-2-19-11-10-7A6 6 0 1 1 0-11z';

/** A rival's frog, while it is on its way across. */
export function ghostShapes({ frog, interlude }: State, { alpha }: GhostMoment): GhostShape[] {
  if (interlude) return [];
  const [x, y] = [mix(frog.previousX, frog.x, alpha), mix(frog.previousY, frog.y, alpha)];
  return [{ path: FROG, x, y, rotation: ROTATION[frog.facing] }];
}
