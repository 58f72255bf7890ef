import { mix, type Frame } from '@lilypad-arcade/cabinet/drawing';
import { SEATS, type Seat } from '@lilypad-arcade/engine';
import { clamp, type Point } from '@lilypad-arcade/geometry';
import { drawDeath } from '../../draw/deaths.js';
import { drawFrog, SQUASH_SECONDS } from '../../draw/frog.js';
import { INTERLUDE_TICKS } from '../../rules/interlude.js';
import { startX } from '../../rules/versus/field.js';
import { isInPlay } from '../../rules/versus/standing.js';
import type { MatchPlayer, MatchState } from '../../rules/versus/state.js';
import { rowY } from '../../rules/world.js';
import { LOOKS } from './looks.js';

/** How far each of two frogs on one spot is moved: little along the lane, where its place matters. */
const ELBOW_ROOM = { x: 6, y: 9 };
/** Frogs this far apart hide nothing of each other. */
const CLEAR_DISTANCE = 36;
/** A beaten frog stays where it was, to show how close that was, and then leaps back. */
const RETURN_TICKS = { from: 55, until: 105 };

/** Draws both frogs, a little apart where they would hide each other. */
export class Frogs {
  readonly #squash: [number, number] = [0, 0];

  land(seat: Seat): void {
    this.#squash[seat] = 1;
  }

  /** What goes under the traffic. */
  drawBelow(match: MatchState, frame: Frame): void {
    for (const seat of SEATS) {
      const { frog, death } = match.players[seat];
      if (!death) continue;
      const ticks = death.elapsedTicks + (isInPlay(match) ? 0 : match.phaseTicks) + frame.alpha;
      if (ticks > INTERLUDE_TICKS.death) continue;
      drawDeath(death.reason, { frog, lanes: match.lanes }, LOOKS[seat].poses, ticks, frame);
    }
    for (const seat of SEATS) {
      this.#squash[seat] = Math.max(0, this.#squash[seat] - frame.elapsedSeconds / SQUASH_SECONDS);
      if (!isInPlay(match) || match.players[seat].death) continue;
      const { x, y } = shownPlace(match, seat, frame);
      const frog = { ...match.players[seat].frog, x, y, previousX: x, previousY: y };
      drawFrog({ frog, lady: 'away' }, LOOKS[seat].poses, this.#squash[seat], frame);
    }
  }

  /** What goes over it: the pointers before a race, and frogs that are out of the race. */
  drawAbove(match: MatchState, frame: Frame): void {
    for (const seat of SEATS) {
      if (match.phase === 'intro' || match.phase === 'count') {
        const { x, y } = shownPlace(match, seat, frame);
        // Two pointers over one spot lean apart.
        const lean = (y - rowY(0)) * 0.8;
        frame.stamp(LOOKS[seat].pointer, x + lean, rowY(0) - 42);
      } else if (!isInPlay(match) && !match.players[seat].death) {
        const isHome = seat === match.victor && match.decidedBy === 'home';
        if (!isHome) drawReturn(match, seat, frame);
      }
    }
  }
}

function shownPlace({ players }: MatchState, seat: Seat, { alpha }: Frame): Point {
  const placeOf = ({ frog }: MatchPlayer): Point => ({
    x: mix(frog.previousX, frog.x, alpha),
    y: mix(frog.previousY, frog.y, alpha),
  });
  const places = [placeOf(players[0]), placeOf(players[1])] as const;
  const { x, y } = places[seat];
  if (players.some(({ death }) => death)) return { x, y };
  const [gapX, gapY] = [places[1].x - places[0].x, places[1].y - places[0].y];
  const overlap = clamp(2 - (2 * Math.hypot(gapX, gapY)) / CLEAR_DISTANCE, 0, 1);
  const away = seat === 0 ? -overlap : overlap;
  // On the very same spot, the first player's frog is the one to the left.
  const side = clamp(1 + gapX / ELBOW_ROOM.x, -1, 1);
  return { x: x + away * side * ELBOW_ROOM.x, y: y + away * ELBOW_ROOM.y };
}

function drawReturn(match: MatchState, seat: Seat, frame: Frame): void {
  const { frog } = match.players[seat];
  const { poses } = LOOKS[seat];
  const { from, until } = RETURN_TICKS;
  const flight = clamp((match.phaseTicks + frame.alpha - from) / (until - from), 0, 1);
  const progress = frame.reducedMotion ? Math.round(flight) : flight * flight * (3 - 2 * flight);
  const [x, y] = [mix(frog.x, startX(seat), progress), mix(frog.y, rowY(0), progress)];
  const scale = 1 + Math.sin(progress * Math.PI) * 0.9;
  if (progress === 0) frame.stamp(seat === match.victor ? poses.sitting : poses.dazed, x, y);
  else if (progress === 1) frame.stamp(poses.sitting, x, y);
  else
    frame.stamp(poses.leaping, x, y, {
      rotation: progress * 2 * Math.PI,
      scaleX: scale,
      scaleY: scale,
    });
}
