import { fillBox, Particles, type Frame } from '@lilypad-arcade/cabinet/drawing';
import { PLAYERS } from '@lilypad-arcade/cabinet/players';
import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { throwConfetti } from '../draw/effects.js';
import { INK, PAPER } from '../draw/palette.js';
import { CROSSINGS_TO_WIN, PHASE_TICKS } from '../rules/versus/index.js';
import type { MatchCue, MatchState, RaceResult } from '../rules/versus/state.js';
import { Caption } from './caption.js';
import type { Scene } from './course.js';
import { layoutOf } from './layout.js';

const GO_TICKS = 30;

const REASONS: Readonly<Record<RaceResult['by'], string>> = {
  finish: 'First across!',
  lead: 'Time is up. Furthest wins!',
  hits: 'Dead heat. Fewer hits wins!',
  toss: 'Dead heat. Won on a toss!',
};

/** Two lines across the middle of the screen. */
interface Announcement {
  heading: string;
  note: string;
  colour: string;
}

/** Counts the frogs in, and says how each crossing was won. */
export class Announcer {
  readonly #confetti = new Particles();
  readonly #heading = new Caption();
  readonly #note = new Caption();

  react(cue: MatchCue, match: MatchState): void {
    if (cue.type !== 'crossed') return;
    const { colour } = PLAYERS[cue.player];
    throwConfetti(this.#confetti, layoutOf(match, 0), [colour, colour, PAPER]);
  }

  draw({ match, layout: { width, originX, bandHeight }, art }: Scene, frame: Frame): void {
    const announcement = announcementOf(match);
    if (announcement) {
      const { heading, note, colour } = announcement;
      // Over the second stretch, which leaves the start and the finish in view.
      const y = match.height - 6.5 * bandHeight;
      const maxWidth = 8.2 * bandHeight;
      fillBox(frame.context, `${INK}d8`, originX, y, width + 2, 3 * bandHeight);
      frame.stamp(
        this.#heading.spriteOf(heading, 1.2 * bandHeight, colour, maxWidth),
        originX,
        y - 0.4 * bandHeight,
      );
      frame.stamp(
        this.#note.spriteOf(note, 0.38 * bandHeight, PAPER, maxWidth),
        originX,
        y + 0.9 * bandHeight,
      );
      for (const side of [-1, 1]) {
        if (!match.result) break;
        frame.stamp(
          art.players[match.result.winner].mark,
          originX + side * 3 * bandHeight,
          y - 0.4 * bandHeight,
        );
      }
    }
    this.#confetti.draw(frame);
  }
}

function announcementOf(match: MatchState): Announcement | undefined {
  const { phase, ticksLeft, result, players } = match;
  if (phase === 'count') {
    const heading = String(Math.ceil(ticksLeft / TICKS_PER_SECOND));
    return { heading, note: stakesOf(match), colour: PAPER };
  }
  if (phase === 'result' && result) {
    const heading = `${players[0].crossings} - ${players[1].crossings}`;
    return { heading, note: REASONS[result.by], colour: PLAYERS[result.winner].colour };
  }
  const justStarted = phase === 'race' && PHASE_TICKS.race - ticksLeft < GO_TICKS;
  return justStarted ? { heading: 'Go!', note: stakesOf(match), colour: PAPER } : undefined;
}

function stakesOf({ players, round }: MatchState): string {
  const nearlyThere = players.filter(({ crossings }) => crossings === CROSSINGS_TO_WIN - 1);
  return [`Crossing ${round}`, 'Match point', 'The decider'][nearlyThere.length] ?? '';
}
