import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { PLAYERS } from '@lilypad-arcade/cabinet/players';
import { SEATS } from '@lilypad-arcade/engine';
import { Effects } from '../draw/effects.js';
import { drawFrog } from '../draw/frog.js';
import { INK } from '../draw/palette.js';
import type { State } from '../rules/state.js';
import { DAZED_TICKS } from '../rules/versus/racer.js';
import type { MatchCue, MatchState } from '../rules/versus/state.js';
import { columnX, rowY } from '../rules/world.js';
import type { Scene } from './course.js';
import { layoutOf, levelsOf } from './layout.js';

/** How far each of two frogs on one cell makes room for the other, in bands. */
const ELBOW_ROOM = 0.33;

/** Draws both frogs, each with the effects that answer what it does. */
export class Racers {
  readonly #effects = [new Effects(PLAYERS[0].colour), new Effects(PLAYERS[1].colour)] as const;

  react(cue: MatchCue, match: MatchState): void {
    if (!('player' in cue)) {
      if (match.phase === 'count') for (const effects of this.#effects) effects.pointOutFrog();
      return;
    }
    const effects = this.#effects[cue.player];
    const layout = layoutOf(match, 0);
    const level = levelsOf(match, layout)[cue.player];
    const place = { x: columnX(layout, cue.column), y: rowY(layout, cue.row) };
    if (cue.type === 'jump' || cue.type === 'hit') effects.react({ ...cue, ...place }, level);
    else if (cue.type === 'refused') effects.react({ type: 'refused' }, level);
    else if (cue.type !== 'island') effects.pointOutFrog();
  }

  draw({ match, levels, art }: Scene, frame: Frame): void {
    const [first, second] = match.players;
    const together = first.column === second.column && first.row === second.row;
    for (const player of SEATS) {
      this.#effects[player].drawBelow(levels[player], frame, art.players[player]);
    }
    for (const player of SEATS) {
      const { frog, bandHeight } = levels[player];
      const x = frog.x + (together ? (2 * player - 1) * ELBOW_ROOM * bandHeight : 0);
      const level = { ...levels[player], frog: { ...frog, x } };
      const restTicks = match.result ? 0 : match.players[player].restTicks;
      if (restTicks > 0) drawRest(level, frame, restTicks / DAZED_TICKS);
      const own = art.players[player];
      const shown =
        restTicks > 0 ? { ...own, frog: { ...own.frog, sitting: own.frog.blinking } } : own;
      drawFrog(level, frame, shown, this.#effects[player].secondsSinceJump);
    }
    for (const effects of this.#effects) effects.drawAbove(frame);
  }
}

/** A ring around a frog that cannot jump yet. It runs out as `shareLeft` falls to 0. */
function drawRest({ frog, bandHeight }: State, { context }: Frame, shareLeft: number): void {
  context.strokeStyle = INK;
  context.lineWidth = bandHeight * 0.1;
  context.beginPath();
  context.arc(frog.x, frog.y, bandHeight * 0.44, -Math.PI / 2, (2 * shareLeft - 0.5) * Math.PI);
  context.stroke();
}
