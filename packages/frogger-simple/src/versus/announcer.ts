import { fillBox, Particles, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { defineMessage, msg, str, translate } from '@lilypad-arcade/cabinet/localize';
import { PLAYERS } from '@lilypad-arcade/cabinet/players';
import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { throwConfetti } from '../draw/effects.js';
import { INK, PAPER } from '../draw/palette.js';
import { STRETCH_ROWS } from '../rules/versus/course.js';
import { CROSSINGS_TO_WIN, PHASE_TICKS } from '../rules/versus/index.js';
import { scrollTarget } from '../rules/versus/scroll.js';
import type { MatchCue, MatchState, RaceResult } from '../rules/versus/state.js';
import { rowY } from '../rules/world.js';
import { Caption } from './caption.js';
import type { Scene } from './course.js';
import { layoutOf } from './layout.js';

const GO_TICKS = 30;

const REASONS: Readonly<Record<RaceResult['by'], string>> = {
  finish: defineMessage('First across!'),
  lead: defineMessage('Time is up. Furthest wins!'),
  hits: defineMessage('Dead heat. Fewer hits wins!'),
  toss: defineMessage('Dead heat. Won on a toss!'),
};

/** Two lines across the screen. */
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

  draw(scene: Scene, frame: Frame): void {
    const announcement = announcementOf(scene.match);
    if (announcement) this.#drawBoard(scene, frame, announcement);
    this.#confetti.draw(frame);
  }

  #drawBoard(
    { match, layout, art }: Scene,
    frame: Frame,
    { heading, note, colour }: Announcement,
  ): void {
    const { width, originX, bandHeight } = layout;
    const y = rowY(layout, (emptyStretch(match) + 0.5) * STRETCH_ROWS);
    const textWidth = 8.2 * bandHeight;
    const stamp = (sprite: Sprite, bandsRight: number, bandsDown: number): void =>
      frame.stamp(sprite, originX + bandsRight * bandHeight, y + bandsDown * bandHeight);

    fillBox(frame.context, `${INK}d8`, originX, y, width + 2, (STRETCH_ROWS - 1) * bandHeight);
    stamp(this.#heading.spriteOf(heading, 1.2 * bandHeight, colour, textWidth), 0, -0.4);
    stamp(this.#note.spriteOf(note, 0.38 * bandHeight, PAPER, textWidth), 0, 0.9);
    if (!match.result) return;
    for (const side of [-1, 1]) stamp(art.players[match.result.winner].mark, 3 * side, -0.4);
  }
}

/** Which of the three stretches in sight has no frog in it, counted from the bottom. */
function emptyStretch(match: MatchState): number {
  const lowest = scrollTarget(match) / STRETCH_ROWS;
  const isEmpty = (index: number): boolean =>
    match.players.every(({ island }) => island !== lowest + index);
  return [1, 2].find(isEmpty) ?? 0;
}

function announcementOf(match: MatchState): Announcement | undefined {
  const { phase, ticksLeft, result, players } = match;
  if (phase === 'count') {
    const heading = String(Math.ceil(ticksLeft / TICKS_PER_SECOND));
    return { heading, note: stakesOf(match), colour: PAPER };
  }
  if (phase === 'result' && result) {
    const heading = `${players[0].crossings} - ${players[1].crossings}`;
    return { heading, note: translate(REASONS[result.by]), colour: PLAYERS[result.winner].colour };
  }
  const justStarted = phase === 'race' && PHASE_TICKS.race - ticksLeft < GO_TICKS;
  return justStarted ? { heading: msg('Go!'), note: stakesOf(match), colour: PAPER } : undefined;
}

function stakesOf({ players, round }: MatchState): string {
  const nearlyThere = players.filter(({ crossings }) => crossings === CROSSINGS_TO_WIN - 1);
  if (nearlyThere.length === 0)
    return msg(str`Crossing ${round}`, { desc: 'Which race of a match this is.' });
  return nearlyThere.length === 1
    ? msg('Match point')
    : msg('The decider', { desc: 'The race that decides a match.' });
}
