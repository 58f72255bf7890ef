import { mix, type Frame } from '@lilypad-arcade/cabinet/drawing';
import { clamp, type Point } from '@lilypad-arcade/geometry';
import { drawDeath } from '../../draw/deaths.js';
import { drawFrog, SQUASH_SECONDS } from '../../draw/frog.js';
import { INTERLUDE_TICKS } from '../../rules/interlude.js';
import { startX } from '../../rules/versus/field.js';
import { isInPlay, SEATS } from '../../rules/versus/standing.js';
import type { MatchState, Seat } from '../../rules/versus/state.js';
import { rowY } from '../../rules/world.js';
import { LOOKS } from './looks.js';

/** Frogs nearer than this are drawn apart, each by at most half of it. */
const ELBOW_ROOM = 24;
/** The sides change only once the frogs have passed each other by this much. */
const PASSING_GAP = 10;
/** A beaten frog stays where it was, to show how close that was, and then leaps back. */
const RETURN_TICKS = { from: 45, until: 90 };

/** Draws both frogs, side by side where they would hide each other. */
export class Frogs {
  readonly #squash: [number, number] = [0, 0];
  /** 1 while the first player's frog is drawn to the left of the other, and -1 to the right. */
  #order = 1;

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
      const { x, y } = this.#placeOf(match, seat, frame);
      const frog = { ...match.players[seat].frog, x, y, previousX: x, previousY: y };
      drawFrog({ frog, lady: 'away' }, LOOKS[seat].poses, this.#squash[seat], frame);
    }
  }

  /** What goes over it: the pointers of the count, and frogs that are out of the race. */
  drawAbove(match: MatchState, frame: Frame): void {
    for (const seat of SEATS) {
      if (match.phase === 'count') {
        const { x, y } = this.#placeOf(match, seat, frame);
        frame.stamp(LOOKS[seat].pointer, x, y - 38);
      } else if (!isInPlay(match) && !match.players[seat].death) {
        const isHome = seat === match.victor && match.decidedBy === 'home';
        if (!isHome) drawReturn(match, seat, frame);
      }
    }
  }

  #placeOf({ players }: MatchState, seat: Seat, { alpha }: Frame): Point {
    const placeOf = (which: Seat): Point => {
      const { x, y, previousX, previousY } = players[which].frog;
      return { x: mix(previousX, x, alpha), y: mix(previousY, y, alpha) };
    };
    const places = [placeOf(0), placeOf(1)] as const;
    const { x, y } = places[seat];
    if (players.some(({ death }) => death)) return { x, y };
    const gap = places[1].x - places[0].x;
    if (Math.abs(gap) > PASSING_GAP) this.#order = Math.sign(gap);
    const nearness = clamp(1.5 - Math.abs(places[1].y - places[0].y) / ELBOW_ROOM, 0, 1);
    const shift = (nearness * clamp(ELBOW_ROOM - gap * this.#order, 0, ELBOW_ROOM)) / 2;
    return { x: x + (seat === 0 ? -shift : shift) * this.#order, y };
  }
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
