import { Particles, type Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Point } from '@lilypad-arcade/geometry';
import type { Cue, Layout, State } from '../rules/state.js';
import type { Art } from './art.js';
import { GREEN } from './frog-art.js';
import { INK, paletteOf, PAPER } from './palette.js';

const CONFETTI_BURSTS = 5;
const BEACON_SECONDS = 0.6;
/** How long a dazed frog lingers where it was hit. */
const AFTERIMAGE_SECONDS = 0.9;
const SPOTLIGHT_SECONDS = 0.25;

/** The answers to cues: dust, confetti, and the marks that lead the eye to the frog. */
export class Effects {
  readonly #particles = new Particles();
  readonly #frogColour: string;
  #seconds = 0;
  #jumpedAt = -Infinity;
  #returnedAt = -Infinity;
  #hitAt = -Infinity;
  #hitPlace: Point = { x: 0, y: 0 };

  constructor(frogColour: string = GREEN.body) {
    this.#frogColour = frogColour;
  }

  get secondsSinceJump(): number {
    return this.#seconds - this.#jumpedAt;
  }

  react(cue: Cue, state: State): void {
    const band = state.bandHeight;
    // A refused jump wobbles the frog on the spot.
    if (cue.type !== 'hit') this.#jumpedAt = this.#seconds;
    if (cue.type === 'refused') return;

    const { x, y } = cue;
    if (cue.type === 'jump') {
      const colours = ['#ffffff90', '#ffffff50'];
      this.#particles.burst({
        x,
        y,
        count: 9,
        colours,
        size: band * 0.2,
        speed: band * 1.9,
        seconds: 0.35,
      });
      return;
    }

    this.pointOutFrog();
    if (cue.type === 'crossed') {
      this.#celebrate(cue, state);
      return;
    }
    this.#hitAt = this.#seconds;
    this.#hitPlace = { x, y };
    const colours = [this.#frogColour, PAPER];
    this.#particles.burst({
      x,
      y,
      count: 22,
      colours,
      size: band * 0.2,
      speed: band * 4,
      seconds: 0.45,
      shape: 'shard',
    });
  }

  /** Closes a ring on the frog, which has moved without a jump. */
  pointOutFrog(): void {
    this.#returnedAt = this.#seconds;
  }

  /** Draws what lies under the frog. Call it first, once a frame. */
  drawBelow(state: State, frame: Frame, art: Art): void {
    this.#seconds += frame.elapsedSeconds;
    const sinceHit = this.#seconds - this.#hitAt;
    if (state.endedBy) {
      const closed = frame.reducedMotion ? 1 : Math.min(sinceHit / SPOTLIGHT_SECONDS, 1);
      drawSpotlight(state, frame, closed);
      frame.stamp(art.impact, state.frog.x, state.frog.y);
      return;
    }

    if (sinceHit < AFTERIMAGE_SECONDS) {
      const pose = { opacity: 2 * (1 - sinceHit / AFTERIMAGE_SECONDS) };
      frame.stamp(art.impact, this.#hitPlace.x, this.#hitPlace.y, pose);
      frame.stamp(art.frog.dazed, this.#hitPlace.x, this.#hitPlace.y, pose);
    }
    const beacon = (this.#seconds - this.#returnedAt) / BEACON_SECONDS;
    if (beacon < 1 && !frame.reducedMotion) drawBeacon(state, frame, beacon);
  }

  /** Draws what lies over the frog. */
  drawAbove(frame: Frame): void {
    this.#particles.draw(frame);
  }

  #celebrate({ x, bonus }: { x: number; bonus: number }, state: State): void {
    const { safe, car, ball, dart } = paletteOf(state.level, false);
    throwConfetti(this.#particles, state, [safe, car, ball, dart, PAPER]);
    const size = Math.min(state.width, state.height) * 0.08;
    this.#particles.label(`+${bonus}`, x, state.bandHeight + size * 2, {
      size,
      colour: PAPER,
      outline: INK,
    });
  }
}

/** Showers the world from its top band. */
export function throwConfetti(
  particles: Particles,
  { width, height, bandHeight }: Layout,
  colours: readonly string[],
): void {
  const unit = Math.min(width, height);
  for (let burst = 0; burst < CONFETTI_BURSTS; burst++) {
    particles.burst({
      x: (width * (burst + 0.5)) / CONFETTI_BURSTS,
      y: bandHeight / 2,
      count: 18,
      colours,
      size: unit * 0.05,
      speed: unit * 0.5,
      gravity: height * 0.6,
      seconds: 1.1,
      shape: 'shard',
    });
  }
}

/** Dims all but the place of the hit. `closed` runs from 0 to 1. */
function drawSpotlight(
  { frog, width, height, bandHeight }: State,
  { context }: Frame,
  closed: number,
): void {
  context.fillStyle = `rgb(11 15 30 / ${0.5 * closed})`;
  context.beginPath();
  context.rect(0, 0, width, height);
  context.arc(frog.x, frog.y, bandHeight * (1.5 + 4 * (1 - closed) ** 2), 0, 2 * Math.PI);
  context.fill('evenodd');
}

/** A ring that closes on the frog when it is back at the bottom. `progress` runs from 0 to 1. */
function drawBeacon({ frog, bandHeight }: State, { context }: Frame, progress: number): void {
  context.strokeStyle = PAPER;
  context.lineWidth = bandHeight * 0.08 * Math.sin(progress * Math.PI) + 0.1;
  context.beginPath();
  context.arc(frog.x, frog.y, bandHeight * (0.4 + 1.4 * (1 - progress) ** 2), 0, 2 * Math.PI);
  context.stroke();
}
